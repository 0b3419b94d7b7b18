"""Corrects the estimate by games that were played on the same roads."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from roadgames.games.espion.fit.estimate import Prediction, Shift
from roadgames.games.espion.fit.measures import Rules
from roadgames.games.espion.fit.rating import Tally
from roadgames.geo.geometry.arrays import Floats

_ESTIMATE_ERROR = 0.7
"""The standard deviation of the estimate's log-odds about the truth, before any game."""
_OTHER_SPACING_WEIGHT, _OTHER_HANDICAP_WEIGHT = 0.25, 0.5
_SHIFTS = np.linspace(-6, 6, 241)


class Series(NamedTuple):
    """Games under one set of rules, and what the estimate made of them beforehand."""

    rules: Rules
    predicted: Prediction
    tally: Tally


def correction(played: Sequence[Series], rules: Rules) -> Shift:
    """Return the shift for some rules. Games count for more the more alike theirs were."""
    weights = np.array([_likeness(each.rules, rules) for each in played])
    games, won, early, log_turns = np.array([each.tally for each in played]).T * weights
    predicted = Prediction(*np.array([each.predicted for each in played]).T)
    return Shift(
        spy_wins=_likeliest_shift(predicted.spy_wins, won, games),
        early=_likeliest_shift(predicted.early, early, games),
        turns=float((log_turns.sum() - games @ np.log(predicted.turns)) / games.sum()),
    )


def _likeliest_shift(predicted: Floats, seen: Floats, games: Floats) -> float:
    chances = expit(logit(predicted.clip(1e-4, 1 - 1e-4)) + _SHIFTS[:, None])
    likelihood = np.log(chances) @ seen + np.log1p(-chances) @ (games - seen)
    return float(_SHIFTS[(likelihood - (_SHIFTS / _ESTIMATE_ERROR) ** 2 / 2).argmax()])


def _likeness(one: Rules, other: Rules) -> float:
    circles = np.abs(np.log([one.floor / other.floor, one.least / other.least])).sum()
    places = _OTHER_SPACING_WEIGHT ** (one.spacing != other.spacing)
    roadblocks = _OTHER_HANDICAP_WEIGHT ** abs(one.handicap - other.handicap)
    return float(np.exp(-circles) * places * roadblocks)
