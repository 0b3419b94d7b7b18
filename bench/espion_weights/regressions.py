"""Fits the strong bot's models to training games."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

from bench.espion_weights.examples import Example, Game
from roadgames.games.espion.bots.strong.weights import Weights
from roadgames.geo.geometry.arrays import Floats

_LAMBDA = 0.8
"""Of TD(λ): the weight of what happened later, against the model's next estimate."""
_PULL = 1.0
"""How hard a ridge penalty holds each weight near its last value."""
_LEVEL_WEIGHT = 0.3
"""`blocked` has to rank circles well, and only then to foretell the winner."""
_HABIT_STEP, _HABIT_PULL = 1.0, 2.0


def improved(weights: Weights, rounds: Sequence[Sequence[Game]]) -> Weights:
    """Fit the models after the last of these rounds.

    `blocked` reads what `safety` gives, so only the first round fits `safety`. The later rounds
    can then be pooled. The spy's habits learn from the last round alone.
    """
    games = [game for each in rounds[1:] or rounds for game in each]
    examples = [example for game in games for example in game.examples]
    table = Example(*map(np.array, zip(*examples, strict=True)))
    value = weights.value
    for _ in range(3):
        later = _returns(games, expit(table.value @ value))
        value = _fit_chances(table.value, later, weights.value)
    if len(rounds) == 1:
        weights = weights._replace(safety=_fit_chances(table.safety, later, weights.safety))
    gains = later - expit(table.value @ value)
    fresh = slice(-sum(len(game.examples) for game in rounds[-1]), None)
    latest = Example(*(column[fresh] for column in map(np.asarray, table)))
    return weights._replace(
        value=value,
        blocked=_fit_blocked(table, later, gains, weights.blocked),
        habits=_step_habits(latest, later[fresh], weights.habits),
    )


def _fit_chances(features: Floats, later: Floats, last: Sequence[float]) -> tuple[float, ...]:
    return _fit(lambda weights: expit(features @ weights) - later, last)


def _returns(games: Sequence[Game], chances: Floats) -> Floats:
    """Return the spy's chance once each turn is over, as the later turns tell it."""
    returns, index = np.zeros(len(chances)), len(chances)
    for game in reversed(games):
        later = float(game.escaped)
        for _ in game.examples:
            index -= 1
            returns[index] = later
            later += (1 - _LAMBDA) * (chances[index] - later)
    return returns


def _fit_blocked(
    table: Example, later: Floats, gains: Floats, last: Sequence[float]
) -> tuple[float, ...]:
    """Fit how the drawn circle differs from the others, which is causal as it was drawn by lot."""
    is_open, rows = np.isnan(table.settled), np.arange(len(later))
    features = table.blocked[is_open].astype(float)

    def errors(weights: Floats) -> Floats:
        chances = table.settled.copy()
        chances[is_open] = expit(features @ weights)
        drawn = chances[rows, table.chosen]
        contrast = drawn - (chances * table.shares).sum(axis=1)
        return np.concatenate([contrast - gains, _LEVEL_WEIGHT * (drawn - later)])

    return _fit(errors, last)


def _step_habits(table: Example, later: Floats, last: Sequence[float]) -> tuple[float, ...]:
    """Take a natural policy gradient step: towards the features of the moves that paid."""
    usual = np.asarray(table.usual_chance)
    slopes = table.unusual * (usual * (1 - usual))[:, None]
    step = _fit(lambda w: slopes @ w - (later - usual), np.zeros(len(last)), _HABIT_PULL)
    return tuple((last + _HABIT_STEP * np.array(step)).round(3).tolist())


def _fit(
    errors: Callable[[Floats], Floats], last: Sequence[float], pull: float = _PULL
) -> tuple[float, ...]:
    fit = least_squares(lambda w: np.append(errors(w), pull**0.5 * (w - last)), last, ftol=1e-5)
    return tuple(fit.x.round(3).tolist())
