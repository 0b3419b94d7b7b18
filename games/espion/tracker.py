"""Where the spy can be, and how likely each point is, from public facts alone."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import csgraph

from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.shapes import EspionTurn
from roadgames.games.espion.territory import Territory, within
from roadgames.geo.arrays import Floats, Ints
from roadgames.geo.graph_search import adjacency

_HASTE_MM = 8.0
"""A spy is taken to favour a destination e times over one this much further from an exit."""
_AIMLESS_SHARE = 0.1
_LEAST_WEIGHT = 1e-12
_HISTORIES_KEPT = 64

Turns = tuple[EspionTurn, ...]


class WaysOut(NamedTuple):
    """The shortest way from each point to an exit."""

    distances: Floats
    """Infinite where there is none."""
    next_points: Ints
    """Negative at exits, and where there is none."""


def ways_out(territory: Territory, cut: Collection[int]) -> WaysOut:
    """Find the shortest uncut chains to the border."""
    graph = territory.graph
    uncut = graph.uncut(cut)
    # The sliver keeps a step of no length from reading as no step.
    matrix = adjacency(len(graph.points), graph.steps[uncut], graph.lengths[uncut] + 1e-6)
    distances, next_points, _ = csgraph.dijkstra(
        matrix, indices=np.flatnonzero(territory.exits), min_only=True, return_predecessors=True
    )
    return WaysOut(distances, next_points)


class Tracker:
    """Weights over all points. They sum to 1, and are above 0 exactly where the spy can be."""

    def __init__(self, territory: Territory) -> None:
        self._territory = territory
        self._cached = lru_cache(_HISTORIES_KEPT)(self._after_drive)

    def before_circle(self, turns: Turns) -> Floats:
        """Weigh the points once all of `turns` are over and the spy is still at large."""
        return self._cached(turns)

    def after_answer(self, turns: Turns) -> Floats:
        """Weigh the points once the last of `turns` has been answered."""
        latest = turns[-1]
        inside = within(self._territory.graph.points, (latest.x, latest.y), latest.radius)
        return _normalised(self.before_circle(turns[:-1]) * (inside == latest.inside))

    def _after_drive(self, turns: Turns) -> Floats:
        territory = self._territory
        if not turns:
            return _normalised(territory.graph.flags(territory.starts).astype(float))
        cut = cut_steps(turns)
        distances = ways_out(territory, cut).distances
        weights = self.after_answer(turns) * np.isfinite(distances)
        moved, possible = np.zeros(len(weights)), np.zeros(len(weights), dtype=bool)
        for origins, near, table in territory.spread(
            np.flatnonzero(weights), turns[-1].radius, cut
        ):
            possible[near] |= table.any(axis=1)
            lead = np.minimum(distances[near] - distances[near].min(), 500 * _HASTE_MM)
            for share, appeal in [
                (1 - _AIMLESS_SHARE, np.exp(-lead / _HASTE_MM)),
                (_AIMLESS_SHARE, np.ones(len(near))),
            ]:
                totals = np.einsum("p,po->o", appeal, table)
                moved[near] += (
                    share * appeal * np.einsum("po,o->p", table, weights[origins] / totals)
                )
        return _normalised(np.maximum(moved, _LEAST_WEIGHT) * (possible & ~territory.exits))


def _normalised(weights: Floats) -> Floats:
    total = weights.sum()
    weights = weights / total if total else weights
    weights.flags.writeable = False  # They are shared through the cache.
    return weights
