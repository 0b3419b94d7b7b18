"""What a board's departures from print and the faults of its game cost, and its best rules."""

import math
from typing import Any

import numpy as np
from scipy.special import logit

from roadgames.games.espion.fit.estimate import NO_SHIFT, Prediction, Shift, predict
from roadgames.games.espion.fit.measures import ALLOWANCES, USUAL_LEAST_SHARE, Measures, Rules
from roadgames.games.espion.models import PRINTED_SCALES, EspionSettings

AIM = 0.5
"""The spy's share of wins that the fit aims at."""
SPACINGS = (5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 25, 30)
_FIRST_CIRCLES = range(20, 43), [USUAL_LEAST_SHARE]
_TUNED_CIRCLES = range(14, 49), [0.15, 0.2, USUAL_LEAST_SHARE, 0.3, 0.35, 0.4, 0.45, 0.5]
"""Floors, and the smallest circle's shares of them. The first leave room to help either side."""

_UNPRINTED_SCALE_COST, _COST_PER_LOG_SCALE, _MINOR_ROADS_COST = 0.5, 0.4, 0.4
_HANDICAP_COSTS, _CLUTTER_COST = np.array([0, 0.4, 0.8, 1.5, 2.2]), 0.5
_COST_PER_LOG_SHARE = 0.5

# Each aim lies beyond what a good game needs, by about the error of its prediction.
_WANTED_TURNS, _COST_PER_LOG_TURNS = (10.5, 14), 5.0
_WANTED_RADIUS_GAIN, _RADIUS_COST = 1.2, 4.0
_WANTED_BLIND_WINS, _BLIND_COST = 0.05, 2.5
_TOLERATED_EARLY, _EARLY_COST = 0.06, 15.0
_IMBALANCE_COST, _TOLERATED_IMBALANCE, _UNFAIR_COST = 5.0, 0.45, 30.0
"""Beyond those log-odds, a fair game comes before everything else."""


def roads_cost(settings: EspionSettings) -> float:
    """Return how far a board's scale and roads depart from print."""
    cost = _MINOR_ROADS_COST * settings.minor_roads
    if settings.scale in PRINTED_SCALES:
        return cost
    distance = abs(math.log(settings.scale / PRINTED_SCALES[0]))
    return cost + _UNPRINTED_SCALE_COST + _COST_PER_LOG_SCALE * distance


def best_rules(measures: Measures, spacing: Any, shift: Shift = NO_SHIFT) -> tuple[Rules, float]:
    """Return the rules of least cost, and that cost, for the measures at one spacing or several."""
    circles = _FIRST_CIRCLES if shift == NO_SHIFT else _TUNED_CIRCLES
    spacings, handicaps, floors, shares = np.meshgrid(
        spacing, range(len(ALLOWANCES)), *circles, indexing="ij"
    )
    rules = Rules(spacings, handicaps, floors, (floors * shares).round().clip(min=2))
    measures = Measures(*(np.reshape(each, (-1, 1, 1, 1)) for each in measures))
    costs = _HANDICAP_COSTS[rules.handicap] + _CLUTTER_COST * (rules.spacing == SPACINGS[0])
    costs += _COST_PER_LOG_SHARE * np.abs(np.log(shares / USUAL_LEAST_SHARE))
    costs += _faults(predict(measures, rules, shift))
    costs[rules.floor > measures.highest_floor] = np.inf
    return Rules(*(int(each.flat[costs.argmin()]) for each in rules)), float(costs.min())


def _faults(game: Prediction) -> Any:
    """Add up how far a game is from even, long, and one where the radius and the answers matter."""
    imbalance = np.abs(logit(game.spy_wins) - logit(AIM))
    return (
        _IMBALANCE_COST * imbalance
        + _UNFAIR_COST * np.maximum(imbalance - _TOLERATED_IMBALANCE, 0)
        + _COST_PER_LOG_TURNS * np.abs(np.log(game.turns / game.turns.clip(*_WANTED_TURNS)))
        + _EARLY_COST * np.maximum(game.early - _TOLERATED_EARLY, 0)
        + _RADIUS_COST * np.maximum(_WANTED_RADIUS_GAIN - game.radius_gain, 0)
        + _BLIND_COST * np.maximum(logit(game.blind_wins) - logit(_WANTED_BLIND_WINS), 0)
    )
