"""Fit the strong Espion bot's weights by self-play: `python -m bench.espion_weights`.

Each round starts from the last one's weights, and prints those for `strong/weights.py`.
"""

import argparse

import numpy as np
from scipy.special import expit

from bench.espion_tree import GameTree
from roadgames.games import espion
from roadgames.games.chance import Chance, make_seed
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.strong.weights import LEARNED, Weights
from roadgames.games.fitting import prepare
from roadgames.geo.arrays import Floats
from roadgames.geo.store import FolderStore

BOARDS: list[dict[str, object]] = [
    {"roadblocks": "3/2", "r_min": 30},
    {"roadblocks": "5/3", "r_min": 30},
    {"roadblocks": "2/1", "r_min": 20},
    {"roadblocks": "2/1", "r_min": 25, "centre": (47.2107, 9.5223), "scale": 30_000},
]
"""All in Liechtenstein, so that every other map is a fair test."""
_RIDGE = 3e-4


def regress(trees: list[GameTree], features: int) -> tuple[tuple[float, ...], Floats]:
    """Fit a logistic model by Newton's method. Return its weights, and an offset for each board."""
    lessons = [(board, lesson) for board, tree in enumerate(trees) for lesson in tree.lessons]
    boards = np.concatenate([np.full(len(lesson.chances), board) for board, lesson in lessons])
    known = np.hstack([lesson.features[:features] for _, lesson in lessons])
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


def main() -> None:
    """Play, fit and print, round after round."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--trees", type=int, default=3, help="for each board and round")
    arguments = parser.parse_args()
    games = [prepare(espion.SPEC, options, FolderStore()).game for options in BOARDS]
    weights, offsets = LEARNED, np.zeros(len(games))
    for number in range(arguments.rounds):
        chance = Chance(make_seed("learning"), str(number))
        trees = [GameTree(game, weights) for game in games if isinstance(game, Espion)]
        for options, tree, offset in zip(BOARDS, trees, offsets, strict=True):
            wins = np.mean([tree.grow(chance, offset) for _ in range(arguments.trees)])
            print(f"The spy wins {wins:.0%} on {options}", flush=True)
        value, offsets = regress(trees, len(weights.value))
        weights = Weights(regress(trees, len(weights.safety))[0], value)
        print(weights, flush=True)


if __name__ == "__main__":
    main()
