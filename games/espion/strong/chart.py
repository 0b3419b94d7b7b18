"""A board shrunk to its junctions and a few waypoints, small enough to analyse whole."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import csgraph
from scipy.spatial import distance

from roadgames.games.espion.territory import Territory, within
from roadgames.geo.arrays import Flags, Floats, Ints, ranges
from roadgames.geo.graph_search import adjacency
from roadgames.geo.paper.sheet import XY

_MOST_CELLS = 1400
_WAYPOINT_GAP_STEPS = 5
_SLIVER_MM = 1e-3
_USUAL_DEGREE = 3
_OFF_STATION_SHARE = 0.3
"""How often a spy is taken to stand elsewhere in a cell than on its station."""


class _Ways(NamedTuple):
    """Row n holds each cell's nth neighbour, and the link to it."""

    cells: Ints
    links: Ints


class Chart:
    """Each point belongs to the cell of its nearest station. A link is a step between two cells."""

    def __init__(self, territory: Territory, step_roads: Sequence[int]) -> None:
        graph = territory.graph
        self._points = graph.points
        through = _through_roads(territory)
        self.stations = _stations(territory, through)
        """The point that stands for each cell."""
        self.spots = graph.points[self.stations]
        self.exits = territory.exits[self.stations]
        self.stops = graph.flags(territory.stops)[self.stations]

        # An exit's cell holds nothing else, so that to be in it is to have won.
        inland = ~territory.exits[graph.steps].any(axis=1)
        roads = adjacency(len(graph.points), graph.steps[inland], graph.lengths[inland] + 1e-6)
        gaps, inward, nearest = csgraph.dijkstra(
            roads, indices=self.stations, min_only=True, return_predecessors=True
        )
        self.cell_of: Ints = np.searchsorted(self.stations, nearest)
        ends = self.cell_of[graph.steps]
        self.link_steps = np.flatnonzero(ends[:, 0] != ends[:, 1])
        self.links = ends[self.link_steps]
        self.midpoints = graph.midpoints[self.link_steps]
        spans = gaps[graph.steps].sum(axis=1) + graph.lengths + _SLIVER_MM
        self.lengths: Floats = spans[self.link_steps]
        self.roads: Ints = np.array(step_roads)[self.link_steps]
        self.degrees = np.bincount(self.links.ravel(), minlength=len(self.stations))
        self._link_of = _links_by_step(territory, self.link_steps, inward.tolist())
        self._in_range = lru_cache(8)(self._pack_range)

    def cut_links(self, steps: Collection[int]) -> tuple[int, ...]:
        """Return the links that roadblocks on these steps close."""
        return tuple(sorted({self._link_of[step] for step in steps if step in self._link_of}))

    def share_inside(self, centre: XY, radius: float) -> Floats:
        """Return the chance of a yes for a spy in each cell. It is 0 or 1 only if that is sure."""
        inside = within(self._points, centre, radius)
        share = np.bincount(self.cell_of, inside) / np.bincount(self.cell_of)
        on_station = inside[self.stations]
        return np.asarray(on_station + _OFF_STATION_SHARE * (share - on_station))

    def reach(self, radius: int, cut: Collection[int]) -> Flags:
        """Return a table of which cell (a row) one move reaches from which (a column)."""
        size = len(self.stations)
        # A cut or missing link leads to the extra row, which stays empty.
        sources = np.where(np.isin(self._ways.links, list(cut)), size, self._ways.cells)
        hubs = np.flatnonzero(self.degrees > _USUAL_DEGREE)
        usual, further = sources[:_USUAL_DEGREE], sources[_USUAL_DEGREE:, hubs]
        # One flood serves all origins: each is a bit in every cell's row.
        in_range, own = self._in_range(radius), self._in_range(0)
        awaited, fresh = in_range & ~own, np.vstack([own, np.zeros_like(own[:1])])
        stops = np.flatnonzero(self.stops)
        while np.count_nonzero(fresh):
            arriving = np.bitwise_or.reduce(fresh.take(usual, axis=0))
            arriving[hubs] |= np.bitwise_or.reduce(fresh.take(further, axis=0))
            np.bitwise_and(arriving, awaited, out=fresh[:size])
            awaited ^= fresh[:size]
            fresh[stops] = 0
        return np.unpackbits((in_range ^ awaited).view(np.uint8), axis=1, count=size).view(bool)

    @cached_property
    def gaps(self) -> Floats:
        """The straight distance between every two stations."""
        return np.asarray(distance.cdist(self.spots, self.spots), dtype=np.float32)

    @cached_property
    def _ways(self) -> _Ways:
        tails, heads = np.vstack([self.links, self.links[:, ::-1]]).T
        order = np.argsort(heads, kind="stable")
        slots = ranges(np.zeros_like(self.degrees), self.degrees), heads[order]
        shape = max(self.degrees.max(), _USUAL_DEGREE), len(self.stations)
        ways = _Ways(np.full(shape, len(self.stations)), np.full(shape, -1))
        ways.cells[slots], ways.links[slots] = tails[order], order % len(self.links)
        return ways

    def _pack_range(self, radius: int) -> Ints:
        size = len(self.stations)
        table = np.zeros((size, -(-size // 64) * 64), dtype=bool)
        table[:, :size] = self.gaps <= radius if radius else np.eye(size)
        return np.packbits(table, axis=1).view(np.int64)


def _through_roads(territory: Territory) -> Ints:
    """Count the steps at each point that lead somewhere, which a dead end does not."""
    links, degrees = territory.graph.links, territory.graph.degrees.tolist()
    tips = [point for point, degree in enumerate(degrees) if degree == 1]
    while tips:
        if (tip := tips.pop()) not in territory.stops:
            degrees[tip] = 0
            for neighbour, _ in links[tip]:
                if degrees[neighbour]:
                    degrees[neighbour] -= 1
                    if degrees[neighbour] == 1:
                        tips.append(neighbour)
    return np.array(degrees)


def _stations(territory: Territory, through: Ints) -> Ints:
    """Choose every stop and junction and some waypoints, or fewer of them on a crowded board."""
    graph, exits = territory.graph, territory.exits
    inland = ~exits[graph.steps].any(axis=1)
    pieces = graph.pieces(np.flatnonzero(~inland).tolist())
    by_rank = np.argsort(-through, kind="stable")
    # Every piece needs a station, even one that is only a stub behind an exit.
    needed = {*territory.stops, *by_rank[np.unique(pieces[by_rank], return_index=True)[1]].tolist()}
    junctions = by_rank[through[by_rank] > 2].tolist()
    waypoints = np.flatnonzero(through == 2).tolist()
    junction_gap, waypoint_gap = 0, _WAYPOINT_GAP_STEPS
    while True:
        chosen = _spaced(territory, sorted(needed), junctions, junction_gap)
        chosen = _spaced(territory, chosen, waypoints, waypoint_gap)
        if len(chosen) <= max(_MOST_CELLS, 2 * len(needed)):
            return np.sort(chosen)
        junction_gap, waypoint_gap = junction_gap + 1, waypoint_gap + 2


def _spaced(territory: Territory, chosen: list[int], wanted: list[int], gap: int) -> list[int]:
    """Add each wanted point that lies more than `gap` steps from all that are chosen by then."""
    links = territory.graph.links
    room = [gap + 1] * len(links)

    def claim(ring: list[int]) -> None:
        for steps in range(gap + 1):
            ring = [point for point in ring if room[point] > steps]
            for point in ring:
                room[point] = steps
            ring = list({neighbour for point in ring for neighbour, _ in links[point]})

    chosen = list(chosen)
    claim(chosen)
    for point in wanted:
        if room[point] > gap:
            chosen.append(point)
            claim([point])
    return chosen


def _links_by_step(territory: Territory, link_steps: Ints, inward: list[int]) -> dict[int, int]:
    """Give each link the steps of its road, from station to station."""
    graph = territory.graph
    owners: dict[int, list[int]] = {}
    for link, step in enumerate(link_steps.tolist()):
        owners[step] = [link]
        for point in graph.steps[step].tolist():
            while (onward := inward[point]) >= 0:
                owners.setdefault(dict(graph.links[point])[onward], []).append(link)
                point = onward
    # A step that several links share lies inside a crowded cell, which has other ways through.
    return {step: links[0] for step, links in owners.items() if len(links) == 1}
