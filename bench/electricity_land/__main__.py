"""ElectriCITY's balance on real land: `python -m bench.electricity_land MAP...`."""

import argparse
import time
from pathlib import Path
from statistics import mean

from bench.electricity_balance import games, route_figures
from roadgames.games.electricity import SPEC
from roadgames.games.electricity.constants import SEGMENTS
from roadgames.games.electricity.fit.laying import lay_board
from roadgames.games.electricity.fit.rating import play_games
from roadgames.games.electricity.fit.search import fit_land
from roadgames.games.electricity.models import ElectricityOptions
from roadgames.games.engine.setup import Setup
from roadgames.geo import Region
from roadgames.geo.model import no_progress


def measure(file: Path, counts: list[int]) -> None:
    """Fit the board that a player gets with no centre, check its routes, and play on it."""
    region = Region.from_file(file)
    began = time.process_time()
    fit = fit_land(region, None, no_progress)
    print(f"{file.name}: {fit.rating} in {time.process_time() - began:.1f} s. {fit.reason}")
    if not fit.options:
        return
    board = lay_board(region, ElectricityOptions.model_validate(fit.options))
    missed = [f"{each.what}: {each.measured}" for each in route_figures(board) if not each.met]
    print(f"  Targets missed by its routes: {'; '.join(missed) or 'none'}")
    for variant, count in zip(SEGMENTS, counts, strict=True):
        setup = Setup(SPEC, ElectricityOptions(variant=variant), board)
        tally = play_games(setup, count)
        against_random = games(setup, ["strong", "random"], max(1, count // 5))
        print(
            f"  Variant {variant}: the first team wins {tally.first_wins / count:.1%}, orange"
            f" {tally.orange_wins / count:.1%}, {tally.unfinished} unfinished; strong beats random"
            f" {mean(end.winner == 0 for end in against_random):.1%}",
            flush=True,
        )


def main() -> None:
    """Measure each map in turn."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+", type=Path)
    parser.add_argument("--games", type=int, nargs=3, default=[1000, 1000, 300], help="by variant")
    arguments = parser.parse_args()
    for file in arguments.maps:
        measure(file, arguments.games)


if __name__ == "__main__":
    main()
