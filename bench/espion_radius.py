"""Whether a wider circle pays: `python -m bench.espion_radius [--region NAME] [--options JSON]`."""

import argparse
import json

import numpy as np
from scipy import stats

from bench.espion_tree import GameTree
from roadgames.games import espion
from roadgames.games.chance import Chance, make_seed
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.shapes import EspionCircleChoice
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.fitting import prepare
from roadgames.geo.store import FolderStore

POLICIES = {
    "Always the least radius": (1.0,),
    "Always 1.5 times that": (1.5,),
    "The best of 1, 1.25, 1.5 and 2 times": (1.0, 1.25, 1.5, 2.0),
}
_CIRCLES = 12


def hunter_trying(factors: tuple[float, ...]) -> type[StrongBot]:
    """Return a strong hunter who tries as many circles as any other, of these sizes."""

    class Hunter(StrongBot):
        def radii(self, bounds: EspionCircleChoice) -> list[int]:
            return [round(bounds.r_min * factor) for factor in factors] * (_CIRCLES // len(factors))

    return Hunter


def main() -> None:
    """Print the strong spy's share of wins against each way of choosing the radius."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--region", default="liechtenstein")
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--trees", type=int, default=5)
    arguments = parser.parse_args()
    options = {"region": arguments.region, **arguments.options}
    game = prepare(espion.SPEC, options, FolderStore()).game
    assert isinstance(game, Espion)
    print(game.board.settings, f"places={len(game.board.places)}")
    for title, factors in POLICIES.items():
        tree = GameTree(game, hunter=hunter_trying(factors))
        wins = [tree.grow(Chance(make_seed("radius"), str(n))) for n in range(arguments.trees)]
        margin = stats.t.ppf(0.975, len(wins) - 1) * stats.sem(wins)
        wide = 1 - tree.radii[game.board.settings.r_min] / tree.radii.total()
        print(
            f"{title}: the spy wins {np.mean(wins):.0%} ± {margin:.0%};"
            f" {wide:.0%} of circles are wider",
            flush=True,
        )


if __name__ == "__main__":
    main()
