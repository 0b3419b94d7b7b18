"""Predicts a board's measures, and from its measures how it plays, with no game (ESP-R14)."""

from typing import Any, NamedTuple

import numpy as np
from pydantic import TypeAdapter
from scipy.special import expit

from roadgames import data
from roadgames.games.espion.fit.measures import Measures, RoughMeasures, Rules

_Weights = tuple[float, ...]


class Coefficients(NamedTuple):
    """The weights in each regression. All but the last are of `Measures.features`."""

    spy_wins: _Weights
    early: _Weights
    """These two give log-odds."""
    turns: _Weights
    """The logarithm of a game's length."""
    one_radius: _Weights
    blind: _Weights
    """These two give what the spy's log-odds gain against such a hunter."""
    measures: tuple[_Weights, ...]
    """For the logarithm of each of the `Measures`, the weights of `RoughMeasures.features`."""


FILE = data.BOTS / "espion_estimate.json"
"""`python -m bench.espion_estimate` writes it."""
SHIPPED = TypeAdapter(Coefficients).validate_json(FILE.read_bytes())


class Prediction(NamedTuple):
    """How the strong spy's games will go. Each is an array if the measures or rules are."""

    spy_wins: Any
    early: Any
    """The share of games that end by turn 2."""
    turns: Any
    radius_gain: Any
    """How much higher his log-odds are against a hunter who is held to one radius."""
    blind_wins: Any
    """The share that a hunter wins who ignores the answers."""


class Shift(NamedTuple):
    """Corrections to the predicted log-odds and logarithm, from games played on the board."""

    spy_wins: float = 0
    early: float = 0
    turns: float = 0


NO_SHIFT = Shift()


def predict(measures: Measures, rules: Rules, shift: Shift = NO_SHIFT) -> Prediction:
    """Predict the games on a board."""
    wins, early, turns, held, blind = np.tensordot(SHIPPED[:-1], measures.features(rules), 1)
    wins += shift.spy_wins
    chances = expit(wins), expit(early + shift.early)
    return Prediction(*chances, np.exp(turns + shift.turns), held, expit(-wins - blind))


def guess(rough: RoughMeasures, spacing: Any) -> Measures:
    """Guess the measures of a board that is not laid."""
    return Measures(*np.exp(np.tensordot(SHIPPED.measures, rough.features(spacing), 1)))


def respaced(measures: Measures, spacing: int, other: Any) -> Measures:
    """Guess what a laid board's measures would be at another spacing."""
    rough = RoughMeasures(1, 1, 1, minor_roads=False)  # The ratios are the same for any board.
    triples = zip(measures, guess(rough, spacing), guess(rough, other), strict=True)
    return Measures(*(known * there / here for known, here, there in triples))
