"""Fits the estimate's regressions to series of games."""

import numpy as np
from scipy.special import expit

from bench.espion_estimate.series import Game, Series
from roadgames.games.espion.fit.estimate import Coefficients
from roadgames.games.espion.fit.rating import EARLY_TURN
from roadgames.geo.geometry.arrays import Floats

_PULL, _GAIN_PULL, _BOARD_PULL = 0.3, 1.0, 4.0
"""Ridge penalties on the weights, on those of the lesser hunters, and on each board's intercept."""


def calibrate(played: list[Series]) -> Coefficients:
    """Fit them all.

    Each board has an intercept of its own, which is then dropped. Without it, the rules would seem
    to matter too little, since a board that is hard for the spy is given rules that help him.
    """
    games = [game for series in played for game in series.games]
    table = Game(*(np.array(column, dtype=float) for column in zip(*games, strict=True)))
    boards = np.repeat(np.eye(len(played)), [len(series.games) for series in played], axis=0)
    features = np.array([game.measures.features(game.rules) for game in games])
    rough = np.array([s.rough.features(game.rules.spacing) for s in played for game in s.games])

    def fit(
        rows: Floats, seen: Floats, board_pull: float = _BOARD_PULL, *, logistic: bool = False
    ) -> tuple[tuple[float, ...], Floats]:
        size, both = rows.shape[1], np.hstack([rows, boards])
        pulls = np.repeat([_PULL, board_pull], [size, len(played)])
        weights = _regress(both, seen, pulls, logistic=logistic)
        return tuple(weights[:size].tolist()), both @ weights

    spy_wins, log_odds = fit(features, table.escaped, logistic=True)

    def gain(escaped: Floats) -> tuple[float, ...]:
        rows, pulls = ~np.isnan(escaped), np.full(features.shape[1], _GAIN_PULL)
        pulls[0] = _PULL
        weights = _regress(features[rows], escaped[rows], pulls, log_odds[rows], logistic=True)
        return tuple(weights.tolist())

    return Coefficients(
        spy_wins=spy_wins,
        early=fit(features, table.turns <= EARLY_TURN, logistic=True)[0],
        turns=fit(features, np.log(table.turns))[0],
        one_radius=gain(table.escaped_held),
        blind=gain(table.escaped_blind),
        measures=tuple(fit(rough, logs, _PULL)[0] for logs in np.log(table.measures).T),
    )


def _regress(
    features: Floats, seen: Floats, pulls: Floats, known: Floats | float = 0, *, logistic: bool
) -> Floats:
    """Fit a linear or logistic ridge regression by Newton's method, on top of `known`."""
    weights = np.zeros(len(pulls))
    for _ in range(10 if logistic else 1):
        guess = known + features @ weights
        guess = expit(guess) if logistic else guess
        slope = features.T @ (seen - guess) - pulls * weights
        curvature = features.T * (guess * (1 - guess) if logistic else 1) @ features
        weights += np.linalg.solve(curvature + np.diag(pulls), slope)
    return weights.round(3)
