"""Solves a course over every leg that the rules list, from every point."""

from collections.abc import Sequence

import numba
import numpy as np

from roadgames.games.pistes.bots.baskets import BasketStates, Cover, baskets_within, odds_by_kind
from roadgames.games.pistes.bots.induction import TICKS, StopGraph, within_reach
from roadgames.games.pistes.bots.planning_legs import KINDS, Legs, kinds_of
from roadgames.games.pistes.bots.race_plan import EVEN_RACE_ROUNDS
from roadgames.games.pistes.models import PRICES
from roadgames.games.pistes.rules.game import Pistes
from roadgames.games.pistes.rules.legs import cheapest_legs
from roadgames.games.pistes.rules.stretches import Stretches
from roadgames.geo.geometry.arrays import Floats, Ints
from roadgames.geo.geometry.graph_search import adjacency
from roadgames.geo.paper.sheet import TOLERANCE_MM

ROUNDS = 20
_SWEEPS = 8
_MOST_ROUNDS_LOST = 0.5
_COUNTED = {"fuel": 4, "wheel": 4, "brakes": 3, "carburettor": 2}
"""The challenger buys these within the budget, and has the cheaper spares free and without end."""
_COST_BAND = 20
"""A rival's last leg is rounded up to a multiple of this, which favours the challenger."""


def every_leg(game: Pistes) -> Legs:
    """List the legs from each point, those nearest the finish first. It takes minutes."""
    course, found = game.course, []
    classes = adjacency(len(course.spots), course.graph.steps, course.classes + 1)
    spots, stretches = course.graph.points @ np.array([1, 1j]), Stretches(course, 2**30)
    for origin in np.argsort(course.to_go)[1:].tolist():
        listed = cheapest_legs(stretches, origin)
        points, parents, ends, costs, changes = map(
            np.array, (listed.points, listed.parents, listed.ends, listed.costs, listed.changes)
        )
        halves = _halves(spots[points], parents, classes[points, points[parents]], ends)
        kinds = kinds_of(costs, changes)
        fields = np.full(len(ends), origin), points[ends], points[halves], costs, kinds
        found.append(Legs(*(field.astype(np.int32) for field in fields)).only(kinds >= 0))
    return Legs.joined(found)


@numba.njit
def _halves(spots, parents, classes, ends):
    """Find the node at which each leg of a tree stops if it is halved (PIS-R7)."""
    needles, lengths = np.zeros(len(spots), np.int64), np.zeros(len(spots))
    for node in range(1, len(spots)):
        parent = parents[node]
        needle = needles[node] = needles[parent] if classes[node] == classes[parent] else parent
        lengths[node] = max(lengths[parent], lengths[needle] + abs(spots[node] - spots[needle]))
    halves = ends.copy()
    for leg, end in enumerate(ends):
        while lengths[halves[leg]] > lengths[end] / 2 + TOLERANCE_MM:
            halves[leg] = parents[halves[leg]]
    return halves


def best_times(game: Pistes, legs: Legs, cover: Cover) -> tuple[Floats, Floats]:
    """Give the least time from each point and by each leg, reckoned as `RacePlan.time` is."""
    states = BasketStates(odds_by_kind(game.board.tariff), [{}], [cover])
    chances = np.column_stack([states.completed[:, 0, 0], states.halved[:, 0], states.minor])
    of_points, of_legs = np.zeros(len(game.course.spots)), np.zeros(len(legs.kinds))
    for _ in range(_SWEEPS):
        _sweep(legs, chances, game.course.finish, of_points, of_legs)
    of_points[game.course.finish] = 1
    return -EVEN_RACE_ROUNDS * np.log(of_points), -EVEN_RACE_ROUNDS * np.log(of_legs)


@numba.njit
def _sweep(legs, chances, finish, of_points, of_legs):
    """Make one pass of value iteration, in place."""
    later = np.exp(-1 / EVEN_RACE_ROUNDS)
    for leg, kind in enumerate(legs.kinds):
        end, origin = legs.ends[leg], legs.origins[leg]
        whole = later ** (legs.costs[leg] / TICKS) if end == finish else later * of_points[end]
        half = later * of_points[legs.halves[leg]]
        of_legs[leg] = (
            chances[kind, 0] * whole + (chances[kind, 1] + later * chances[kind, 2]) * half
        )
        of_points[origin] = max(of_points[origin], of_legs[leg])


class Challenger:
    """The best play against a rival whose arrivals, in ticks from round 1, are a given sample.

    It has the quickest leg of each kind from each point, unless that loses half a round.
    """

    def __init__(self, game: Pistes, legs: Legs, of_points: Floats, of_legs: Floats) -> None:
        course = game.course
        near = np.flatnonzero(of_legs - of_points[legs.origins] <= _MOST_ROUNDS_LOST)
        legs = legs.only(near[np.argsort(of_legs[near])])
        _, quickest = np.unique(legs.origins * KINDS + legs.kinds, return_index=True)
        reached = within_reach(legs.only(quickest), np.array([course.start]))
        self._graph = StopGraph(reached, course.finish)
        self._first_legs = self._graph.legs.origins == course.start
        baskets = baskets_within(_COUNTED)
        covers = [dict.fromkeys(PRICES, 1.0)] * len(baskets)
        self._states = BasketStates(odds_by_kind(game.board.tariff), baskets, covers)
        self._ticks = np.arange((ROUNDS + 1) * TICKS)

    def with_foresight(self, arrivals: Ints) -> float:
        """Give its chance if it is told the rival's arrival as soon as it has shopped."""
        rounds, costs = np.divmod(arrivals[arrivals < ROUNDS * TICKS], TICKS)
        bands = -(-costs // _COST_BAND) * _COST_BAND
        wins = np.full(len(self._states), float(len(arrivals) - len(rounds)))
        for band in np.unique(bands):
            in_time = self._by_rounds(1.0 * (self._ticks <= (ROUNDS - 1) * TICKS + band))
            wins += np.take(in_time, rounds[bands == band], axis=0).sum(axis=0)
        return float(wins.max() / len(arrivals))

    def _by_rounds(self, worth: Floats) -> Sequence[Floats]:
        """Value the start with each basket, if 1 round is left, then 2, and so on."""
        never = np.full(len(self._graph.stops), ROUNDS)
        plan = self._graph.plan(self._states, worth, never, ROUNDS - 1)
        return [worths[self._first_legs].max(axis=0) for _, worths in plan]
