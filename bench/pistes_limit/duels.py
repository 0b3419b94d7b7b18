"""Plays two-car races, and takes the luck of the dice out of their results."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from scipy.special import expit

from roadgames.games.chance import make_seed
from roadgames.games.engine.playout import plies
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from roadgames.games.interface import Bot
from roadgames.games.pistes.bots.induction import TICKS
from roadgames.geo.geometry.arrays import Floats

_NEVER = 100
"""The round in which a dead car is taken to arrive."""


class Prospect(NamedTuple):
    """When a car should arrive, and how many rounds of that are still to drive."""

    due: float
    left: float = 0


class Duel(NamedTuple):
    """One race, from seat 0's side."""

    score: float
    """1 for a win, and a half for a shared win or for a race that nobody finished."""
    luck: float
    """What the rolls added to a rough chance of winning, less what they add on average.

    Its mean is exactly 0 however rough that chance is, so it is a control variate for `score`.
    """
    arrivals: list[int]
    """Of each car, in ticks from round 1."""


def duel(setup: Setup, bots: Sequence[Bot], seed: str, times: Floats) -> Duel:
    """Play a race. `times` are the rounds that a car should need from each point."""
    before, luck = Situation.start(setup, 2, make_seed(seed)), 0.0
    start = times[setup.board.start]
    cars = [Prospect(1 + start, start)] * 2
    for seat, move, _, after in plies(before, bots):
        if move.type == "leg":
            leg, round_ = before.preview(seat, move), before.turn
            end, half = times[move.points[-1]], times[leg.half_point]
            whole = Prospect(round_ + (leg.measure.cost / TICKS if leg.arrives else 1 + end), end)
            outcomes = {
                "clear": whole,
                "repaired": whole,
                "halved": Prospect(round_ + 1 + half, half),
                "minor": Prospect(round_ + 2 + half, half),
                "fatal": Prospect(_NEVER),
            }
            rival, cars[seat] = cars[1 - seat], outcomes[after.state.drives[-1].outcome]
            usual = sum(ways * _ahead(outcomes[each], rival) for each, ways in leg.odds.items())
            luck += (-1) ** seat * (_ahead(cars[seat], rival) - usual / 36)
        before = after
    winners = before.result.winners
    arrivals = [round(((_NEVER if car.left else car.due) - 1) * TICKS) for car in cars]
    return Duel((0 in winners) / len(winners) if winners else 0.5, luck, arrivals)


def _ahead(car: Prospect, rival: Prospect) -> float:
    return expit((rival.due - car.due) / (0.01 + 0.25 * math.sqrt(car.left + rival.left)))
