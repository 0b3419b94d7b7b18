"""Where the spy can be, and how likely each point is, from public facts alone."""

from functools import lru_cache

import numpy as np

from roadgames.games.espion.board.territory import Territory, within
from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.models import EspionTurn
from roadgames.geo.geometry.arrays import Floats

_HASTE_MM = 8.0
"""A spy is taken to favour a destination e times over one this much further from an exit."""
_AIMLESS_SHARE = 0.1
_LEAST_WEIGHT = 1e-12
_HISTORIES_KEPT = 64

Turns = tuple[EspionTurn, ...]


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
        distances = territory.to_border(cut)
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
