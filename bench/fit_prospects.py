"""Fits the strong bots' ratings of unfinished games: `python bench/fit_prospects.py GAME`.

It plays games among bots, and prints the weights for `games/GAME/bots/weights.py`.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from roadgames.games.chance import Chance, make_seed
from roadgames.games.common.logit import Features
from roadgames.games.ecopolis.bots.evaluation import Evaluator
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.rules.game import Ecopolis
from roadgames.games.engine.playout import plies
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from roadgames.games.enix.bots.evaluation import hand_features
from roadgames.games.interface import Bot
from roadgames.games.registry import find_game

Example = tuple[list[Features], Sequence[int]]
"""The rivals' features, and which of them went on to win."""

_SEAT_COUNTS = (2, 2, 2, 2, 2, 2, 3, 3, 4, 5)
_GAMES = {"ecopolis": 1200, "enix": 2000}
_UNSEARCHED = 1e-9
_SHRINKAGE = 1e-4


def players(setup: Setup) -> list[Bot]:
    """List bots that do not depend on the weights. ENIX's `strong` uses them only to search."""
    if isinstance(setup.game, Ecopolis):
        return [*[QuickBot(setup.game)] * 5, setup.bot("random")]
    return [setup.bot(level, _UNSEARCHED) for level in ("strong", "strong", "normal")]


def games(setup: Setup, count: int, seed: int) -> Iterator[list[Situation]]:
    """Yield each game's situations, with the seats filled by lot."""
    bots = players(setup)
    for number in range(count):
        dice = make_seed(f"fit/{seed}/{number}")
        chance = Chance(dice, "seating")
        seated = [chance.pick(bots) for _ in range(chance.pick(_SEAT_COUNTS))]
        yield [ply.situation for ply in plies(Situation.start(setup, len(seated), dice), seated)]


def examples(setup: Setup, count: int, seed: int) -> dict[str, list[Example]]:
    """Gather the examples for each set of weights."""
    found: dict[str, list[Example]] = defaultdict(list)
    game: Any = setup.game
    evaluator = Evaluator(game) if setup.spec.id == "ecopolis" else None
    for *during, end in games(setup, count, seed):
        winners, last_round = end.result.winners if end.result else (), 1
        for situation in during:
            state: Any = situation.state
            if evaluator and state.phase in ("draw", "act"):
                found["CLIMATE"].append((evaluator.climate_features(state), [0 if winners else 1]))
                found["CITY"].append((evaluator.city_features(state), winners))
            elif not evaluator and situation.turn > last_round:
                found["HAND"].append((hand_features(game.deck, state), winners))
            last_round = situation.turn
    return found


def fit(found: list[Example]) -> tuple[NDArray[np.float64], float]:
    """Return the likeliest weights, and their mean log loss."""
    found = [(rivals, winners) for rivals, winners in found if winners]
    groups = []
    for size in {len(rivals) for rivals, _ in found}:
        alike = [example for example in found if len(example[0]) == size]
        won = [[(n in winners) / len(winners) for n in range(size)] for _, winners in alike]
        groups.append((np.array([rivals for rivals, _ in alike], dtype=float), np.array(won)))
    spread = np.concatenate([features.std(axis=1) for features, _ in groups]).mean(axis=0) + 0.1

    def loss(scaled: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        total, slope = 0.0, np.zeros_like(scaled)
        for features, won in groups:
            logs = log_softmax(features @ (scaled / spread), axis=1)
            total -= (won * logs).sum()
            slope += np.tensordot(np.exp(logs) - won, features) / spread
        penalty = _SHRINKAGE * scaled
        return total / len(found) + penalty @ scaled / 2, slope / len(found) + penalty

    best = minimize(loss, np.zeros_like(spread), jac=True, method="BFGS", tol=1e-4)
    return best.x / spread, best.fun


def main() -> None:
    """Print the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(_GAMES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    spec = find_game(given.game)
    setup = Setup.lay(spec, spec.shapes.options())
    for name, found in examples(setup, given.games or _GAMES[spec.id], given.seed).items():
        weights, loss = fit(found)
        print(f"# {len(found)} positions, log loss {loss:.3f}")
        print(f"{name} = {tuple(round(float(weight), 3) for weight in weights)}")


if __name__ == "__main__":
    main()
