"""Tune the strong Espion bot's weights by self-play: `python -m bench.espion_weights`.

Each round starts from the last one's weights, and prints those for `strong/weights.py`.
"""

import argparse

import numpy as np
from scipy.special import expit

from bench.espion_tree import GameTree
from roadgames.games import espion
from roadgames.games.chance import Chance, make_seed
from roadgames.games.espion.shapes import SPY
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.espion.strong.forecast import Forecaster
from roadgames.games.espion.strong.weights import LEARNED, Weights
from roadgames.games.espion.trials import BOT_EFFORT
from roadgames.games.fitting import prepare
from roadgames.games.playout import play_out
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.arrays import Floats
from roadgames.geo.store import FolderStore

BOARDS: list[dict[str, object]] = [
    {"roadblocks": "3/2", "r_min": 25},
    {"roadblocks": "5/3", "r_min": 30},
    {"roadblocks": "2/1", "r_min": 20},
    {"roadblocks": "2/1", "r_min": 25, "centre": (47.2107, 9.5223), "scale": 30_000},
]
"""All in Liechtenstein, so that other maps can test the weights."""
_RIDGE = 3e-4
_SPREADS = np.array([0.8, 0.2, 0.35, 0.3, 0.2, 0.2, 0.4, 1.5, 1.2, 0.4])
_STEP = 22


def regress(trees: list[GameTree]) -> tuple[tuple[float, ...], Floats]:
    """Fit a logistic model by Newton's method. Return its weights, and an offset for each board."""
    lessons = [(board, lesson) for board, tree in enumerate(trees) for lesson in tree.lessons]
    boards = np.concatenate([np.full(len(lesson.chances), board) for board, lesson in lessons])
    known = np.hstack([lesson.features for _, lesson in lessons])
    features = len(known)
    known = np.vstack([known, np.eye(len(trees))[:, boards]])
    chances = np.concatenate([lesson.chances for _, lesson in lessons])
    shares = np.concatenate([lesson.weights for _, lesson in lessons])
    shares /= shares.sum()
    fitted, ridge = np.zeros(len(known)), np.diag([0, *[_RIDGE] * (len(known) - 1)])
    for _ in range(12):
        guesses = expit(fitted @ known)
        curvature = (known * shares * guesses * (1 - guesses)) @ known.T + ridge
        fitted += np.linalg.solve(
            curvature, known @ (shares * (chances - guesses)) - ridge @ fitted
        )
    return tuple(fitted[:features].round(2).tolist()), fitted[features:]


def nudge(setups: list[Setup], weights: Weights, games: int, seed: int) -> tuple[float, ...]:
    """Play each game with `value` changed at random, and step towards the changes that won."""
    changes = np.random.default_rng(seed).normal(size=(games, len(weights.value)))
    won, boards = np.zeros(games), np.arange(games) % len(setups)
    for number, change in enumerate(changes):
        setup = setups[boards[number]]
        tried = weights._replace(value=tuple(weights.value + _SPREADS * change))
        bot = StrongBot(setup.game, Forecaster(setup.game, tried))
        bot.effort = BOT_EFFORT
        table = Table.start(setup, 2, make_seed(f"nudge/{seed}/{number}"))
        won[number] = SPY in play_out(table, [bot, bot])[1].winners
    usual = np.bincount(boards, won) / np.bincount(boards)
    slope = changes.T @ (won - usual[boards]) / games
    return tuple((weights.value + _SPREADS * (_STEP * slope).clip(-1, 1)).round(2).tolist())


def main() -> None:
    """Play, fit and print, round after round."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--trees", type=int, default=3, help="for each board and round")
    parser.add_argument("--games", type=int, default=1500, help="for each round")
    arguments = parser.parse_args()
    setups = [prepare(espion.SPEC, options, FolderStore()) for options in BOARDS]
    weights, offsets = LEARNED, np.zeros(len(setups))
    for number in range(arguments.rounds):
        chance = Chance(make_seed("learning"), str(number))
        trees = [GameTree(setup.game, weights) for setup in setups]
        for options, tree, offset in zip(BOARDS, trees, offsets, strict=True):
            wins = np.mean([tree.grow(chance, offset) for _ in range(arguments.trees)])
            print(f"The spy wins {wins:.0%} on {options}", flush=True)
        safety, offsets = regress(trees)
        weights = Weights(safety, nudge(setups, weights, arguments.games, number))
        print(weights, flush=True)


if __name__ == "__main__":
    main()
