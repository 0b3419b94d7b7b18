"""The exact list of cheapest legs from a point (PIS-R12).

Cost does not add up step by step, so the search goes stretch by stretch: layer k holds the places
where a leg can begin a stretch after k changes of class.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import groupby

from roadgames.games.pistes.compass import whole_mm
from roadgames.games.pistes.course import Course
from roadgames.games.pistes.shapes import DEAREST_LEG, PistesLegs
from roadgames.geo import NoRoute
from roadgames.geo.paper.sheet import TOLERANCE_MM
from roadgames.geo.tags import POINTS_PER_MM

_ORIGINS_AT_ONCE = 500
"""Searching from more shares more work, and holds more floods in memory."""


@dataclass(eq=False, slots=True)
class _Label:
    """The beginning of a stretch, and the stretch before it."""

    point: int
    tier: int
    cost: int
    previous: "_Label | None" = None
    reaches: dict[int, float] = field(default_factory=dict)
    """The least compass opening that takes in a chain to each point, smallest first."""

    @property
    def origin(self) -> int:
        """Where the whole leg began."""
        return self.point if self.previous is None else self.previous.origin


_Offer = tuple[_Label, int, int, int]
"""The last stretch, the destination, the cost and the number of changes."""


def cheapest_legs(course: Course, origin: int) -> PistesLegs:
    """List, for each point in range, its cheapest leg and every dearer one with fewer changes."""
    offers = _search(course, [origin], DEAREST_LEG)
    wanted: dict[_Label, set[int]] = defaultdict(set)
    for label, point, _, _ in offers:
        wanted[label].add(point)
    for label in list(wanted):
        while label.previous is not None:
            wanted[label.previous].add(label.point)
            label = label.previous

    tree = _Tree(origin)
    node_at: dict[_Label, dict[int, int]] = {}
    for label in sorted(wanted, key=lambda label: label.cost):
        root = 0 if label.previous is None else node_at[label.previous][label.point]
        node_at[label] = _draw_stretches(course, label, wanted[label], tree, root)
    return PistesLegs(
        points=tuple(tree.points),
        parents=tuple(tree.parents),
        ends=tuple(node_at[label][point] for label, point, _, _ in offers),
        costs=tuple(offer[2] for offer in offers),
        changes=tuple(offer[3] for offer in offers),
    )


def leg_points(legs: PistesLegs, index: int) -> tuple[int, ...]:
    """Spell one of the listed legs out."""
    points, node = [], legs.ends[index]
    while node >= 0:
        points.append(legs.points[node])
        node = legs.parents[node]
    return tuple(reversed(points))


def fewest_stops(course: Course, dearest: int) -> list[int]:
    """Return the start and the end of each of the fewest legs of at most `dearest` points."""
    came_from, newest = {course.start: course.start}, [course.start]
    while course.finish not in came_from:
        reached: dict[int, int] = {}
        for batch in range(0, len(newest), _ORIGINS_AT_ONCE):
            for label, point, _, _ in _search(
                course, newest[batch : batch + _ORIGINS_AT_ONCE], dearest
            ):
                if point not in came_from and point not in reached:
                    reached[point] = label.origin
        if not reached:
            raise NoRoute("no_route", f"No legs of at most {dearest} points reach the finish.")
        came_from |= reached
        newest = list(reached)
    stops = [course.finish]
    while stops[-1] != course.start:
        stops.append(came_from[stops[-1]])
    return stops[::-1]


def _search(course: Course, origins: list[int], dearest: int) -> list[_Offer]:
    classes_at, beyond = course.classes_at, dearest + 1
    layer = {(at, tier): _Label(at, tier, 0) for at in origins for tier in classes_at[at]}
    cheapest_label = dict.fromkeys(layer, 0)
    cheapest_leg: dict[int, int] = {}
    offers: list[_Offer] = []
    changes = 0
    while layer:
        best: dict[int, _Label] = {}
        following: dict[tuple[int, int], _Label] = {}
        for label in layer.values():
            _flood(course, label, dearest)
            for point, reach in label.reaches.items():
                cost = label.cost + POINTS_PER_MM[label.tier] * whole_mm(reach)
                if cost < cheapest_leg.get(point, beyond):
                    cheapest_leg[point], best[point] = cost, label
                if len(classes_at[point]) > 1 and point != course.finish:
                    for tier in classes_at[point]:
                        if tier != label.tier and cost < cheapest_label.get((point, tier), beyond):
                            cheapest_label[point, tier] = cost
                            following[point, tier] = _Label(point, tier, cost, label)
        offers += [(label, point, cheapest_leg[point], changes) for point, label in best.items()]
        layer, changes = following, changes + 1
    return offers


def _flood(course: Course, label: _Label, dearest: int) -> None:
    """Fill in `reaches`: Dijkstra on one class, with max in place of sum."""
    neighbours, spots, reaches = course.neighbours[label.tier], course.spots, label.reaches
    needle, affordable = spots[label.point], (dearest - label.cost) // POINTS_PER_MM[label.tier]
    widest = affordable + TOLERANCE_MM
    seen, frontier = {label.point}, [(0.0, label.point)]
    while frontier and affordable:
        reach, point = heappop(frontier)
        if point != label.point:
            reaches[point] = reach
        if point != course.finish:
            for neighbour in neighbours[point]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    if (opening := math.dist(needle, spots[neighbour])) <= widest:
                        heappush(frontier, (opening if opening > reach else reach, neighbour))


class _Tree:
    def __init__(self, origin: int) -> None:
        self.points, self.parents = [origin], [-1]

    def graft(self, chain: "_Chain") -> int:
        """Return the node of a chain's end, adding whatever part of it is new."""
        new = []
        while chain.node is None and chain.before is not None:
            new.append(chain)
            chain = chain.before
        node = chain.node or 0
        for link in reversed(new):
            self.points.append(link.point)
            self.parents.append(node)
            link.node = node = len(self.points) - 1
        return node


@dataclass(eq=False, slots=True)
class _Chain:
    point: int
    length: float
    before: "_Chain | None"
    node: int | None = None


def _draw_stretches(
    course: Course, label: _Label, wanted: set[int], tree: _Tree, root: int
) -> dict[int, int]:
    """Add the shortest chain to each wanted point that stays within that point's own reach.

    The compass opens by degrees. Points that it takes in may shorten chains already drawn, so
    those are replaced, never changed.
    """
    neighbours, spots = course.neighbours[label.tier], course.spots
    shortest = {label.point: _Chain(label.point, 0.0, None, root)}
    opened = {label.point}
    nodes: dict[int, int] = {}
    for _, group in groupby(label.reaches, key=label.reaches.__getitem__):
        points = list(group)
        opened.update(points)
        frontier = [
            (shortest[near].length + math.dist(spots[near], spots[point]), point, near)
            for point in points
            for near in neighbours[point]
            if near in shortest and near != course.finish
        ]
        frontier.sort()
        while frontier:
            length, point, before = heappop(frontier)
            if point not in shortest or length < shortest[point].length:
                shortest[point] = _Chain(point, length, shortest[before])
                for near in neighbours[point] if point != course.finish else ():
                    if near != before and near in opened:
                        heappush(
                            frontier, (length + math.dist(spots[point], spots[near]), near, point)
                        )
        nodes.update((point, tree.graft(shortest[point])) for point in points if point in wanted)
        if len(nodes) == len(wanted):
            break
    return nodes
