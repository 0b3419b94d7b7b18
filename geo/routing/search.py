"""Routes, matrices and reach between spots on roads, under one profile."""

import math
from collections.abc import Sequence
from functools import cached_property
from importlib.util import find_spec
from itertools import pairwise
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from roadgames.geo.arrays import Floats
from roadgames.geo.earth import great_circle_m
from roadgames.geo.errors import FarFromRoad, NoRoute
from roadgames.geo.routing.arcs import Part, Run
from roadgames.geo.routing.ends import End, Located, locate_end
from roadgames.geo.routing.engine import Anchors, Engine
from roadgames.geo.routing.profile import Profile
from roadgames.geo.routing.snapping import Snapper

if TYPE_CHECKING:
    from roadgames.geo.routing.dijkstra import Dijkstra
    from roadgames.geo.routing.router import Router

HAS_NATIVE_ENGINE = find_spec("routingkit_cch") is not None
_AT_NODE_M = 1e-3


class Terminal(NamedTuple):
    """An end as the network sees it: a node, or the arcs that pass a spot between two."""

    label: object
    off_m: float
    node: int | None = None
    passing: tuple[tuple[int, float], ...] = ()
    """Each arc that may be driven through the spot, and the metres from its tail."""


class Search:
    """One profile's searches. Costs are metres times the profile's rate."""

    def __init__(self, router: "Router", profile: Profile) -> None:
        self._router, self._arcs = router, router.arcs
        if not len(self._arcs):
            raise NoRoute("no_open_road", "The region has no main road. Ask for minor roads.")
        self._rates = profile.rates(self._arcs)
        self._open = np.isfinite(self._rates)
        if not self._open.any():
            raise NoRoute("no_open_road", "Every road is avoided or blocked.")
        self._costs = np.where(
            self._open, np.where(self._open, self._rates, 0) * self._arcs.lengths_m, math.inf
        )

    def terminal(self, end: End, max_snap_m: float) -> Terminal:
        """Join an end to the network, or raise."""
        if (
            isinstance(end, int | Integral)
            and (node := self._arcs.node_of_osmid.get(int(end))) is not None
        ):
            return Terminal(f"node {end}", 0.0, node)
        located = locate_end(self._router.region, end)
        arcs, (edge, along_m, off_m) = self._arcs, self._snapper.snap(located.lat, located.lon)
        if off_m > max_snap_m:
            raise self._far_from_road(located, off_m, max_snap_m)
        back_m = arcs.lengths_m.item(edge) - along_m
        if min(along_m, back_m) < _AT_NODE_M:
            return Terminal(
                located, off_m, (arcs.tails if along_m < back_m else arcs.heads).item(edge)
            )
        ways = (edge, along_m), (arcs.opposite(edge), back_m)
        return Terminal(located, off_m, None, tuple(way for way in ways if self._open[way[0]]))

    def route(self, stops: Sequence[Terminal]) -> list[Run]:
        """Return the cheapest way through the stops in order, or raise NoRoute."""
        runs = [run for start, end in pairwise(stops) for run in self._leg(start, end) if run]
        if runs:
            return runs
        (arc, at_m), *_ = stops[0].passing or [
            (int((self._arcs.tails == stops[0].node).argmax()), 0.0)
        ]
        return [Part(arc, at_m, at_m)]

    def matrix(self, origins: Sequence[Terminal], destinations: Sequence[Terminal]) -> Floats:
        """Return the cost from each origin to each destination."""
        if not origins or not destinations:
            return np.zeros((len(origins), len(destinations)))
        # Every destination gets two anchors, by repeating a lone one.
        arrivals = [(self._arrivals(end) * 2)[:2] for end in destinations]
        nodes, column = np.unique(
            [[node for node, _ in pair] for pair in arrivals], return_inverse=True
        )
        last_costs = np.array([[cost for _, cost in pair] for pair in arrivals])
        rows = self._engine.rows([self._departures(start) for start in origins], nodes.tolist())
        table = np.array([(row[column.reshape(-1, 2)] + last_costs).min(axis=1) for row in rows])
        sharing: dict[int, list[int]] = {}
        for index, end in enumerate(destinations):
            for arc, _ in end.passing[:1]:
                sharing.setdefault(arc, []).append(index)
        for row, start in enumerate(origins):
            for index in sharing.get(start.passing[0][0], ()) if start.passing else ():
                if direct := self._direct(start, destinations[index]):
                    table[row, index] = min(table[row, index], self._cost([direct]))
        return table

    def reach(self, origin: Terminal, budget: float) -> list[Part]:
        """Return every piece of road within a budget, once, along its way's own direction."""
        arcs, rates = self._arcs, self._rates
        left = budget - self._dijkstra.costs_from(self._departures(origin), budget)[arcs.tails]
        entered = [
            (arc, 0.0, left[arc]) for arc in np.flatnonzero((left > 0) & self._open).tolist()
        ]
        spans = []
        for arc, start_m, to_spend in [
            *entered,
            *((arc, at_m, budget) for arc, at_m in origin.passing),
        ]:
            edge, length = arcs.edges.item(arc), arcs.lengths_m.item(arc)
            end_m = min(start_m + to_spend / rates.item(arc), length)
            spans.append(
                Part(edge, start_m, end_m)
                if arc == edge
                else Part(edge, length - end_m, length - start_m)
            )
        merged: list[Part] = []
        for span in sorted(spans):
            if (
                merged
                and merged[-1].arc == span.arc
                and span.start_m <= merged[-1].end_m + _AT_NODE_M
            ):
                merged[-1] = merged[-1]._replace(end_m=max(span.end_m, merged[-1].end_m))
            elif span.end_m > span.start_m:
                merged.append(span)
        return merged

    @cached_property
    def _engine(self) -> Engine:
        if not HAS_NATIVE_ENGINE:
            return self._dijkstra
        from roadgames.geo.routing.hierarchy import Hierarchy

        corners = np.reshape(self._router.region.info.bbox, (2, 1, 2))
        span_cost = great_circle_m(*corners).item() * self._rates[self._open].max()
        return Hierarchy(self._router.hierarchy(), self._costs, span_cost)

    @cached_property
    def _dijkstra(self) -> "Dijkstra":
        from roadgames.geo.routing.dijkstra import Dijkstra

        return Dijkstra(self._arcs, self._costs)

    @cached_property
    def _snapper(self) -> Snapper:
        return Snapper(self._arcs, np.unique(self._arcs.edges[self._open]))

    def _leg(self, start: Terminal, end: Terminal) -> list[Run]:
        options: list[list[Run]] = [[direct]] if (direct := self._direct(start, end)) else []
        if path := self._engine.path(self._departures(start), self._arrivals(end)):
            first, arcs, last = path
            tails, heads, lengths = self._arcs.tails, self._arcs.heads, self._arcs.lengths_m
            # On a loop both directions meet the same node, and the shorter one was taken.
            leaving = [Part(a, m, lengths.item(a)) for a, m in start.passing if heads[a] == first]
            arriving = [Part(a, 0, m) for a, m in end.passing if tails[a] == last]
            options.append([*_shortest(leaving), arcs, *_shortest(arriving)])
        if not options:
            message = (
                f"No open road leads from {start.label} to {end.label}. They may lie on pieces"
                " that only a motorway, a ferry or minor roads join."
            )
            raise NoRoute("no_route", message, start=str(start.label), end=str(end.label))
        return options[0] if len(options) == 1 else min(options, key=self._cost)

    def _departures(self, start: Terminal) -> Anchors:
        if start.node is not None:
            return [(start.node, 0.0)]
        heads, lengths = self._arcs.heads, self._arcs.lengths_m
        return [
            (heads.item(a), (lengths.item(a) - m) * self._rates.item(a)) for a, m in start.passing
        ]

    def _arrivals(self, end: Terminal) -> Anchors:
        if end.node is not None:
            return [(end.node, 0.0)]
        return [(self._arcs.tails.item(a), m * self._rates.item(a)) for a, m in end.passing]

    def _direct(self, start: Terminal, end: Terminal) -> Part | None:
        """Return the way between two spots on one edge that meets no junction."""
        for (arc, from_m), (other, to_m) in zip(start.passing, end.passing, strict=False):
            if arc == other and from_m <= to_m:
                return Part(arc, from_m, to_m)
        return None

    def _cost(self, runs: Sequence[Run]) -> float:
        return sum((p.end_m - p.start_m) * self._rates.item(p.arc) for p in self._arcs.parts(runs))

    def _far_from_road(self, end: Located, off_m: float, max_snap_m: float) -> FarFromRoad:
        swapped = end.name is None and self._snapper.snap(end.lon, end.lat).off_m <= max_snap_m
        advice = " Latitude and longitude seem to be swapped." if swapped else ""
        km, most = round(off_m / 1000, 1), max_snap_m / 1000
        message = (
            f"{end} is {km:,} km from the nearest open road, and the limit is {most:g}.{advice}"
        )
        return FarFromRoad("far_from_road", message, end=str(end), km=km, swapped=swapped)


def _shortest(parts: list[Part]) -> list[Part]:
    return sorted(parts, key=lambda part: part.end_m - part.start_m)[:1]
