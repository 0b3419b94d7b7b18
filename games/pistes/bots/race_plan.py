"""One driver's plan for the rest of the race, against a forecast of every rival's arrival."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from roadgames.games.pistes.bots.baskets import BasketStates, baskets_within, cover_of, odds_by_kind
from roadgames.games.pistes.bots.induction import TICKS, Layers, StopGraph, weigh, within_reach
from roadgames.games.pistes.bots.normal import PACE, expected_incidents
from roadgames.games.pistes.bots.planning_legs import Legs, PlanningLegs, unbeaten
from roadgames.games.pistes.models import Basket, PistesTariff
from roadgames.geo.geometry.arrays import Floats, Ints

EVEN_RACE_ROUNDS = 4.0
"""In a race with no leader, losing so many rounds divides a car's chances by e."""
_ARRIVING_WORTH = 0.02
"""Beside 1 for each place. It decides only when the place is settled, or a car races alone."""
_ARRIVING_ROUNDS = 30.0
_MOST_ROUNDS_LOST = 0.4
"""No lead or deficit calls for a leg that would lose more than this in an even race."""
_BAD_LUCK = 1.3
_SPARE_ROUNDS = 3
_MOST_ROUNDS = 60
_MOST_STATES = 200


class RunningCar(NamedTuple):
    """A car that is still racing."""

    point: int
    spares: Basket
    wait: int = 0
    """The rounds before it next drives."""


class RacePlan:
    """Values a driver's legs by the number of rivals that each should let it beat.

    It makes two rounds of best response. Every car is first planned as if the race were even. Each
    rival is then forecast to make its best reply to those plans, and the driver to the rivals.
    """

    def __init__(
        self,
        planning: PlanningLegs,
        tariff: PistesTariff,
        cars: Sequence[RunningCar],
        legs: Legs,
        listed: Legs,
    ) -> None:
        """The driver's car is first in `cars`. `legs` are its present choices, in order of kind.

        Any car may drive the `listed` legs as well as those of `planning`.
        """
        course, points = planning.course, np.array([car.point for car in cars])
        covers = [
            cover_of(car.spares, expected_incidents(tariff, course.to_go[car.point]))
            for car in cars
        ]
        self._cars, self._odds, self._cover = cars, odds_by_kind(tariff), covers[0]
        self._states = BasketStates(self._odds, [{}] * len(cars), covers)
        near = np.concatenate([legs.ends, legs.halves, points])
        on_routes = planning.legs_beyond(
            np.concatenate([near, listed.ends, listed.halves]).tolist()
        )
        whole = StopGraph(Legs.joined([on_routes, listed]), course.finish)
        guess = course.to_go[whole.stops] / PACE
        self._longest = _with_bad_luck(guess.max()) + _SPARE_ROUNDS
        self._times = np.arange(self._longest * TICKS) / TICKS
        even = np.exp(-self._times / EVEN_RACE_ROUNDS)
        rounds = min(math.ceil(guess.max()), _MOST_ROUNDS)
        layers, worths = _last(whole.plan(self._states, even, guess, rounds))
        best = whole.best_legs(worths)
        times = _time_of(np.take_along_axis(worths, best, axis=0))

        self.even_worths = weigh(whole.in_rows(legs), self._states, layers)[:, 0]
        """Of the driver's legs, were the race even."""
        self.time = float(_time_of(self.even_worths).min())
        """About when the driver will arrive."""
        due = times[whole.stops.searchsorted(points)].diagonal() + [car.wait for car in cars]
        self.lead = float(due[1:].min()) - self.time if len(cars) > 1 else None
        """In rounds, over the best placed rival."""

        useful = _useful(whole, _time_of(worths[:, 0]), best[:, 0])
        self._graph = StopGraph(within_reach(useful, near), course.finish)
        self._legs = self._graph.in_rows(legs)
        self._left = times[whole.stops.searchsorted(self._graph.stops), 0]
        self._rounds = min(_with_bad_luck(self.time), _MOST_ROUNDS)
        self._beaten = self._after_replies(self._forecast(whole, [best]))

    def room(self, budget: int) -> int:
        """Count the basket states that a plan can tell apart if it may value `budget` legs."""
        return min(budget // (len(self._graph.legs.kinds) * self._rounds), _MOST_STATES)

    def worths(self, counted: Basket, arrived: Sequence[int], last_round: int) -> Floats:
        """Value each of the driver's legs, with each of `baskets_within(counted)`.

        That is the number of rivals that it should beat. `arrived` holds the last costs of those
        that arrived in this round, and `last_round` counts from this one.
        """
        baskets = baskets_within(counted)
        states = BasketStates(self._odds, baskets, [self._cover] * len(baskets))
        worth = self._beaten + self._arriving() * np.where(self._times < last_round + 1, 1, 0.5)
        for cost in arrived:
            worth += (1 + np.sign(cost - np.arange(len(worth)))) / 2
        layers, _ = _last(self._graph.plan(states, worth, self._left, self._rounds))
        return weigh(self._legs, states, layers)

    def _arriving(self) -> Floats:
        return np.asarray(_ARRIVING_WORTH * np.exp(-self._times / _ARRIVING_ROUNDS))

    def _forecast(self, graph: StopGraph, legs: list[Ints]) -> Floats:
        """Give the chance that an arrival beats each car, by car and time. A tie is a half.

        The cars drive these legs in each round, and the last ones from then on.
        """
        rounds = min(self._longest - _SPARE_ROUNDS, 2 * _MOST_ROUNDS)
        legs = (legs + legs[-1:] * rounds)[:rounds]
        arrivals = np.zeros((len(self._cars), len(self._times)))
        for column, car in enumerate(self._cars):
            times = slice(car.wait * TICKS, (car.wait + rounds) * TICKS)
            arrivals[column, times] = graph.arrivals(legs, self._states, column, car.point)
        return np.asarray(1 - arrivals.cumsum(axis=1) + arrivals / 2)

    def _after_replies(self, beaten: Floats) -> Floats:
        """Count the rivals that an arrival at each time should beat, once they have replied."""
        ticks, others = np.arange(len(self._times)), beaten.sum(axis=0) - beaten + self._arriving()
        worth = [
            each.take(ticks + car.wait * TICKS, mode="clip")
            for each, car in zip(others, self._cars, strict=True)
        ]
        plan = self._graph.plan(self._states, np.column_stack(worth), self._left, self._rounds)
        legs = [self._graph.best_legs(worths) for _, worths in plan]
        return np.asarray(self._forecast(self._graph, legs[::-1])[1:].sum(axis=0))


def _useful(graph: StopGraph, times: Floats, best: Ints) -> Legs:
    """Drop the legs that lose too much time, or that a safer one outruns."""
    rows = graph.rows
    left = np.append(times[best] + 1, np.arange(TICKS) / TICKS)[rows.ends]
    useful = unbeaten(rows.origins, rows.kinds, left)
    useful &= times - times[best][rows.origins] <= _MOST_ROUNDS_LOST
    useful[best] = True
    return graph.legs.only(useful)


def _last(plan: Iterable[tuple[Layers, Floats]]) -> tuple[Layers, Floats]:
    return deque(plan, maxlen=1)[0]


def _time_of(even_worths: Floats) -> Floats:
    return np.asarray(-EVEN_RACE_ROUNDS * np.log(even_worths))


def _with_bad_luck(rounds: float) -> int:
    return math.ceil(rounds * _BAD_LUCK) + _SPARE_ROUNDS
