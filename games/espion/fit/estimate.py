"""Predicts how a board plays from its measures, and chooses its rules, with no game (ESP-R14).

The regressions share one set of features: logistic ones for the spy's wins and for games that end
by turn 2, and linear ones for the logarithms of a game's length and of the run between places.
"""

import math
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from pydantic import TypeAdapter
from scipy.special import expit, logit

from roadgames import data
from roadgames.games.espion.fit.measures import Measures, RoughMeasures, Rules
from roadgames.games.espion.models import PRINTED_SCALES, EspionSettings

AIM = 0.5
"""The spy's share of wins that the fit aims at."""
SPACINGS = (5, 6, 7, 8, 9, 10, 12, 15, 20, 30)
_FLOORS, _TUNED_FLOORS = [*range(12, 31), *range(34, 45)], range(8, 51)
"""The estimate keeps off the extremes, which leaves games room to help either side."""
_HIGH_FLOOR, _HIGH_FLOOR_COST = 34, 4.0
"""From here even the smallest circle often lets the spy reach the next place."""
_WANTED_FLOOR = 20
"""Under this, the circles are small beside the hunter's doubt."""
_WANTED_RUNS = (0.8, 1.05)
"""The floor, in runs between places. Below, a wide circle always costs the hunter as much as the
small one gains. Above, it costs him nothing, and he has no choice to make either.
"""
_WANTED_WALL_TURNS = 18
"""A hunter who can seal the starts in fewer turns often wins with no heed to the answers."""
_ROADBLOCKS_A_TURN = np.array([4, 2.5, 1.5, 1])
_WANTED_TURNS = (9.5, 14)
_TOLERATED_EARLY = 0.06
_TOLERATED_IMBALANCE, _UNFAIR_COST = 0.45, 30.0
"""Beyond these log-odds, a fair game comes before everything else."""

# What each departure from print, and each fault of the game, adds to a board's cost.
_UNPRINTED_SCALE_COST, _COST_PER_LOG_SCALE, _MINOR_ROADS_COST = 0.3, 0.15, 0.4
_HANDICAP_COSTS = np.array([0, 0.4, 0.8, 2.2])
"""1/1 is a last resort, since a yes then earns the hunter no more than a no."""
_CLUTTER_COST, _COST_PER_LOG_RUNS = 0.5, (7.0, 1.5)
_COST_PER_LOG_TURNS, _EARLY_COST, _IMBALANCE_COST = 4.0, 15.0, 5.0
_COST_PER_LOG_FLOOR, _COST_PER_LOG_WALL = 2.0, 4.0


class Coefficients(NamedTuple):
    """The weights of the features in each regression."""

    spy_wins: tuple[float, ...]
    early: tuple[float, ...]
    turns: tuple[float, ...]
    run_mm: tuple[float, ...]


FILE = data.BOTS / "espion_estimate.json"
"""`scripts/calibrate_espion.py` writes it."""
SHIPPED = TypeAdapter(dict[str, Coefficients]).validate_json(FILE.read_bytes())
"""By the name of the measures' class."""


class Prediction(NamedTuple):
    """How a board will play. Each is an array if the rules are."""

    spy_wins: Any
    early: Any
    turns: Any
    run_mm: Any


class Shift(NamedTuple):
    """Corrections to the predicted log-odds and logarithm, from games played on the board."""

    spy_wins: float = 0
    early: float = 0
    turns: float = 0


NO_SHIFT = Shift()


def predict(
    measures: Measures | RoughMeasures, rules: Rules, shift: Shift = NO_SHIFT
) -> Prediction:
    """Predict the games between strong bots."""
    wins, early, turns, run = np.dot(SHIPPED[type(measures).__name__], measures.features(rules))
    chances = expit(wins + shift.spy_wins), expit(early + shift.early)
    return Prediction(*chances, np.exp(turns + shift.turns), np.exp(run))


def roads_cost(settings: EspionSettings) -> float:
    """Return how far a board's scale and roads depart from print."""
    cost = _MINOR_ROADS_COST * settings.minor_roads
    if settings.scale in PRINTED_SCALES:
        return cost
    distance = abs(math.log(settings.scale / PRINTED_SCALES[0]))
    return cost + _UNPRINTED_SCALE_COST + _COST_PER_LOG_SCALE * distance


def best_rules(
    measures: Measures | RoughMeasures,
    spacings: tuple[int, ...] = SPACINGS,
    shift: Shift = NO_SHIFT,
) -> tuple[Rules, float]:
    """Return the rules of least cost, and that cost.

    It adds up their departures from print, and how far the game is from being even, long,
    and one in which the radius and the answers matter.
    """
    floors = _FLOORS if shift == NO_SHIFT else _TUNED_FLOORS
    choices = np.array(list(product(spacings, range(len(_HANDICAP_COSTS)), floors)))
    rules = Rules(*choices.T)
    spy_wins, early, turns, run_mm = predict(measures, rules, shift)
    wall_turns = measures.seal / _ROADBLOCKS_A_TURN[rules.handicap]
    imbalance = np.abs(logit(spy_wins) - logit(AIM))
    costs = (
        _HANDICAP_COSTS[rules.handicap]
        + _CLUTTER_COST * (rules.spacing == SPACINGS[0])
        + _COST_PER_LOG_FLOOR * _shortfall(rules.floor, _WANTED_FLOOR)
        + _HIGH_FLOOR_COST * (rules.floor >= _HIGH_FLOOR)
        + _COST_PER_LOG_WALL * _shortfall(wall_turns, _WANTED_WALL_TURNS)
        + _COST_PER_LOG_RUNS[0] * _shortfall(rules.floor / run_mm, _WANTED_RUNS[0])
        + _COST_PER_LOG_RUNS[1] * _shortfall(_WANTED_RUNS[1], rules.floor / run_mm)
        + _COST_PER_LOG_TURNS * _shortfall(turns, _WANTED_TURNS[0])
        + _COST_PER_LOG_TURNS * _shortfall(_WANTED_TURNS[1], turns)
        + _EARLY_COST * np.maximum(early - _TOLERATED_EARLY, 0)
        + _IMBALANCE_COST * imbalance
        + _UNFAIR_COST * np.maximum(imbalance - _TOLERATED_IMBALANCE, 0)
    )
    return Rules(*choices[costs.argmin()].tolist()), float(costs.min())


def _shortfall(value: Any, wanted: Any) -> Any:
    return np.maximum(np.log(wanted / value), 0)
