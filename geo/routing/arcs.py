"""A network's edges in both directions, with positions along them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from roadgames.geo.arrays import Floats, Ints, offsets, ranges
from roadgames.geo.earth import great_circle_m
from roadgames.geo.network import Network


class Part(NamedTuple):
    """Some of an arc, in metres from its tail."""

    arc: int
    start_m: float
    end_m: float


Run = Part | list[int]
"""Part of an arc, or several whole ones in a row."""


class Arcs:
    """Of E edges, arc `e` follows its way, and arc `2E - 1 - e` goes back along it."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.nodes = np.flatnonzero(network.degrees)
        """The junctions and dead ends, which the engines number from 0."""
        ends = np.searchsorted(self.nodes, network.ends)
        self.tails: Ints = np.concatenate([ends[:, 0], ends[::-1, 1]])
        self.heads: Ints = self.tails[::-1]
        self.edges: Ints = _there_and_back(np.arange(len(network)))
        self.lengths_m: Floats = network.lengths_m[self.edges]
        self.tiers: Ints = network.tiers[self.edges]

    def __len__(self) -> int:
        return len(self.tails)

    def opposite(self, arc: int) -> int:
        """Return the arc that goes back along this one."""
        return len(self.tails) - 1 - arc

    @cached_property
    def node_of_osmid(self) -> dict[int, int]:
        """The number of each junction and dead end, by its OSM id."""
        osmids = self.network.ways.node_ids[self.nodes].tolist()
        return {osmid: node for node, osmid in enumerate(osmids)}

    @cached_property
    def drawing(self) -> tuple[Floats, Ints, Floats]:
        """All arcs' coordinates end to end, where each arc begins, and metres along them all."""
        nodes, sizes = self.network.nodes_along(np.arange(len(self.network)))
        path = self.network.lonlat[nodes]
        hops = great_circle_m(path[:-1], path[1:])
        hops[offsets(sizes)[1:-1] - 1] = 1  # from one arc's head to the next one's tail
        along = np.cumsum(np.concatenate([[0], hops, [1], hops[::-1]]))
        return np.vstack([path, path[::-1]]), offsets(_there_and_back(sizes)), along

    def coordinates(self, runs: Sequence[Run]) -> Floats:
        """Return the longitudes and latitudes along runs that follow each other."""
        path, begins, _ = self.drawing
        lines = []
        for run in runs:
            if isinstance(run, Part):
                lines.append(self._cut(run))
            else:
                arcs = np.array(run)
                lines.append(path.take(ranges(begins[arcs], begins[arcs + 1] - 1), axis=0))
                lines.append(path[begins[run[-1] + 1] - 2 : begins[run[-1] + 1]])
        # Each line begins where the one before it ended.
        return np.concatenate([lines[0][:1], *(line[1:] for line in lines)])

    def parts(self, runs: Sequence[Run]) -> list[Part]:
        """Spell runs out, arc by arc."""
        return [
            part
            for run in runs
            for part in (
                [run]
                if isinstance(run, Part)
                else [Part(a, 0, self.lengths_m.item(a)) for a in run]
            )
        ]

    def _cut(self, part: Part) -> Floats:
        path, begins, along = self.drawing
        span = slice(begins.item(part.arc), begins.item(part.arc + 1))
        spots, metres = path[span], along[span] - along.item(span.start)
        first = min(max(int(metres.searchsorted(part.start_m, "right")), 1), len(metres) - 1)
        last = min(max(int(metres.searchsorted(part.end_m, "left")), first), len(metres) - 1)
        line = spots[first - 1 : last + 1].copy()
        for row, after, at_m in [(0, first, part.start_m), (-1, last, part.end_m)]:
            low, high = metres.item(after - 1), metres.item(after)
            share = (at_m - low) / (high - low) if high > low else 0
            line[row] = spots[after - 1] * (1 - share) + spots[after] * share
        return line


def _there_and_back(values: Ints) -> Ints:
    return np.concatenate([values, values[::-1]])
