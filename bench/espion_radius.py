"""Whether a wider circle pays: `python -m bench.espion_radius [--region NAME] [--options JSON]`."""

import argparse
import json

import numpy as np

from roadgames.games import espion
from roadgames.games.chance import make_seed
from roadgames.games.espion.shapes import SPY, EspionCircleChoice
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.espion.trials import BOT_EFFORT
from roadgames.games.fitting import prepare
from roadgames.games.playout import play_out
from roadgames.games.simulation import wilson_interval
from roadgames.games.table import Table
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
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    setup = prepare(espion.SPEC, {"region": arguments.region, **arguments.options}, FolderStore())
    settings, games = setup.game.board.settings, arguments.games
    print(settings, f"places={len(setup.game.board.places)}")
    for title, factors in POLICIES.items():
        hunter = hunter_trying(factors)(setup.game)
        hunter.effort = BOT_EFFORT
        bots = [setup.bot("strong", BOT_EFFORT), hunter]
        ends = [
            play_out(Table.start(setup, 2, make_seed(f"radius/{n}")), bots) for n in range(games)
        ]
        share = np.mean([SPY in result.winners for _, result in ends])
        low, high = wilson_interval(share, games)
        wide = [turn.radius > settings.r_min for table, _ in ends for turn in table.state.turns]
        print(
            f"{title}: the spy wins {share:.0%} ({low:.0%} to {high:.0%});"
            f" {np.mean(wide):.0%} of circles are wider",
            flush=True,
        )


if __name__ == "__main__":
    main()
