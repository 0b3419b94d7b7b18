"""The few legs that the `strong` bot plans with from most points.

Listing every leg from every point would take a minute. These go as far as each zone allows along
three good routes. They are legal and priced exactly, so a plan made of them can be driven.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy.sparse import csgraph

from roadgames.games.pistes.board.course import Course
from roadgames.games.pistes.models import DEAREST_LEG, ZONE_FLOORS
from roadgames.geo.geometry.arrays import Flags, Floats, Ints
from roadgames.geo.geometry.graph_search import adjacency
from roadgames.geo.paper.sheet import TOLERANCE_MM
from roadgames.geo.roads.tags import POINTS_PER_MM

MOST_CHANGES = 4
ZONES = len(ZONE_FLOORS)
KINDS = (MOST_CHANGES + 1) * ZONES
"""Legs of one kind have the same odds. It is changes * `ZONES` + zone - 1."""

_ROUTES = ((1.0, 20), (0.5, 30), (1.0, 200))
"""For each route, how much of a bend it pays for, and the cost that it adds for a change."""
_CLASSES = len(POINTS_PER_MM)
_MOST_STEPS = 128
_POINTS_AT_ONCE = 200
_APART = 1000
"""More millimetres than those steps cover."""


class Legs(NamedTuple):
    """Many legs, as parallel arrays. `halves` holds the point where each would stop if halved."""

    origins: Ints
    ends: Ints
    halves: Ints
    costs: Ints
    kinds: Ints

    def only(self, chosen: Flags | Ints) -> "Legs":
        """Return the legs that a mask or an array of indices selects."""
        return Legs(*(field[chosen] for field in self))

    @staticmethod
    def joined(parts: Iterable["Legs"]) -> "Legs":
        """Return the legs of all these parts, in order."""
        return Legs(*map(np.concatenate, zip(*parts, strict=True)))


def kinds_of(costs: Ints, changes: Ints) -> Ints:
    """Return the kind of each leg, or -1 if it is too dear or has too many changes."""
    kinds = changes * ZONES + np.searchsorted(ZONE_FLOORS, costs, "right") - 1
    return np.where((costs <= DEAREST_LEG) & (changes <= MOST_CHANGES), kinds, -1)


def unbeaten(groups: Ints, kinds: Ints, left: Floats) -> Flags:
    """Flag the Pareto-optimal legs of each group, by zone, changes and what is `left` to drive.

    A leg is beaten by a safer one that leaves no more, or by one of its own kind that leaves less.
    """
    changes, zones = np.divmod(kinds, ZONES)
    least = np.full((groups.max() + 1, MOST_CHANGES + 2, ZONES + 1), np.inf)
    np.minimum.at(least, (groups, changes + 1, zones + 1), left)
    least = np.minimum.accumulate(np.minimum.accumulate(least, axis=1), axis=2)
    safer = np.minimum(least[groups, changes, zones + 1], least[groups, changes + 1, zones])
    return np.asarray((left == least[groups, changes + 1, zones + 1]) & (left < safer))


class PlanningLegs:
    """Finds the planning legs from each point of a course, and remembers them.

    In its searches a node is a route, a point and the class of road by which a car came there.
    """

    def __init__(self, course: Course) -> None:
        self.course = course
        self._spots = course.graph.points @ np.array([1, 1j])
        totals, onward = zip(*(self._route(*route) for route in _ROUTES), strict=True)
        by_class = np.reshape(totals, (len(_ROUTES), -1, _CLASSES))
        self.to_go: Floats = by_class.min(axis=2)
        """By route and point."""
        self._onward = np.concatenate([each + n * len(each) for n, each in enumerate(onward)])
        numbers = np.arange(self.to_go.size).reshape(self.to_go.shape)
        self._first_nodes = numbers * _CLASSES + by_class.argmin(axis=2)
        self._known: dict[int, Ints] = {}

    def legs_beyond(self, points: Iterable[int]) -> Legs:
        """Return the legs from these points, and from wherever those may leave a car."""
        seen, found = {self.course.finish}, [np.empty((0, len(Legs._fields)), dtype=np.int64)]
        while newest := sorted(set(points) - seen):
            seen.update(newest)
            unknown = [point for point in newest if point not in self._known]
            for first in range(0, len(unknown), _POINTS_AT_ONCE):
                self._learn(unknown[first : first + _POINTS_AT_ONCE])
            found.append(np.concatenate([self._known[point] for point in newest]))
            legs = Legs(*found[-1].T)
            points = np.union1d(legs.ends, legs.halves).tolist()
        return Legs(*np.concatenate(found).T)

    def classes_onward(self, point: int) -> set[int]:
        """Return the classes of road by which the routes leave a point."""
        return set((self._onward[self._first_nodes[:, point]] % _CLASSES).tolist())

    def _route(self, bends: float, change: int) -> tuple[Floats, Ints]:
        """Return each node's total to the finish, and the node one step nearer."""
        course, steps = self.course, self.course.graph.steps
        gained = np.abs(np.diff(np.abs(self._spots - self._spots[course.finish])[steps])).ravel()
        costs = bends * course.step_costs
        costs += (1 - bends) * gained * np.take(POINTS_PER_MM, course.classes)
        nodes = np.arange(len(self._spots) * _CLASSES).reshape(-1, _CLASSES)
        changes = np.stack([nodes, np.roll(nodes, 1, axis=1)], axis=2)[course.turnings]
        links = np.vstack([steps * _CLASSES + course.classes[:, None], changes.reshape(-1, 2)])
        weights = np.append(costs, np.full(len(links) - len(steps), change))
        totals, onward, _ = csgraph.dijkstra(
            adjacency(nodes.size, links, weights),
            indices=nodes[course.finish],
            return_predecessors=True,
            min_only=True,
        )
        onward = np.where(onward < 0, nodes.ravel(), onward)
        return totals, np.where(
            onward // _CLASSES == nodes.ravel() // _CLASSES, onward[onward], onward
        )

    def _learn(self, origins: list[int]) -> None:
        path = [self._first_nodes[:, origins].ravel()]
        for _ in range(_MOST_STEPS):
            path.append(self._onward[path[-1]])
        points, classes = np.divmod(np.column_stack(path), _CLASSES)
        points %= len(self._spots)
        costs, changes, lengths = _measure(self._spots[points], classes[:, 1:])
        kinds = kinds_of(costs, changes)
        rows, steps = np.nonzero((kinds >= 0) & (np.diff(kinds, append=-1) != 0))
        # With each row moved past the one before, a single search finds every half (PIS-R7).
        in_line = (lengths + _APART * np.arange(len(lengths))[:, None]).ravel()
        half = lengths[rows, steps] / 2 + TOLERANCE_MM + _APART * rows
        halves = in_line.searchsorted(half, "right") - rows * _MOST_STEPS
        fields = points[rows, 0], points[rows, steps + 1], points[rows, halves]
        legs = np.column_stack([*fields, costs[rows, steps], kinds[rows, steps]])
        legs = legs[np.lexsort(legs.T[::-1])]
        legs = legs[np.diff(legs, axis=0, prepend=-1).any(axis=1)]
        by_origin = np.split(legs, legs[:, 0].searchsorted(origins[1:]))
        self._known.update(zip(origins, by_origin, strict=True))


def _measure(spots: np.typing.NDArray[np.complex128], classes: Ints) -> tuple[Ints, Ints, Floats]:
    """Give the cost, changes and compass length of each row of steps, up to every one (PIS-R4)."""
    turns = np.diff(classes, prepend=classes[:, :1]) != 0
    changes = turns.cumsum(axis=1)
    needles = np.maximum.accumulate(turns * np.arange(_MOST_STEPS), axis=1)
    openings = np.abs(spots[:, 1:] - np.take_along_axis(spots, needles, axis=1))
    reaches = np.maximum.accumulate(openings + _APART * changes, axis=1) - _APART * changes
    prices = np.take(POINTS_PER_MM, classes) * np.ceil(reaches - TOLERANCE_MM).clip(1)
    costs, lengths = (
        each + (np.roll(each, 1, axis=1) * turns).cumsum(axis=1) for each in (prices, reaches)
    )
    return costs.astype(np.int64), changes, lengths
