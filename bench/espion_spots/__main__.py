"""Fits boards round random places: `python -m bench.espion_spots REGION... [--each N]`.

Each row gives the quick estimate and the measured rating, whose games play no part in choosing the
board. Nothing is stored.
"""

import argparse
import time

import numpy as np

from roadgames.games.espion.fit.search import fit_spot, position_of
from roadgames.games.espion.fit.trials import measure_fit
from roadgames.games.fit import Fit
from roadgames.geo import Region
from roadgames.geo.model import no_progress
from roadgames.geo.roads.tags import PLACE_RANKS

_HEADING = (
    "| Map | Place | Board | Estimate | First board, played | Rating | Spy wins | By turn 2"
    " | CPU s: fit, rating |"
)


def describe(fit: Fit) -> str:
    """Give the board in a few words."""
    if not (options := fit.options):
        return "none"
    roads = "all roads" if options["minor_roads"] else "main roads"
    rules = f"{options['roadblocks']}, {options['place_spacing']} mm, {options['r_mean']} mm"
    return f"1:{options['scale']}, {roads}, {rules}"


def main() -> None:
    """Print a table, then the number of fair boards and the estimate's error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("regions", nargs="+")
    parser.add_argument("--each", type=int, default=5, help="places drawn from each region")
    parser.add_argument("--seed", type=int, default=17)
    arguments = parser.parse_args()
    random, drawn = np.random.default_rng(arguments.seed), {}
    for name in arguments.regions:
        region = Region.load(name)
        places = [place for place in region.content.places if place.kind in PLACE_RANKS]
        picks = random.choice(len(places), arguments.each, replace=False)
        drawn[name] = region, [places[index] for index in picks]

    print(_HEADING)
    fair, errors = 0, []
    for turn in range(arguments.each):
        for name, (region, places) in drawn.items():
            began = time.process_time()
            quick = fit_spot(region, {"centre": list(position_of(places[turn]))}, no_progress)
            fitted = time.process_time()
            fit = measure_fit(region, quick.model_copy(update={"presets": {}}), no_progress, 1)
            seconds = f"{fitted - began:.1f}, {time.process_time() - fitted:.0f}"
            first = (fit.earlier or [fit])[0].params
            if wins := fit.params.get("spy_wins_percent"):
                fair += 30 <= int(str(wins)) <= 65
            if fit.options:
                guess, seen = (int(str(p["spy_wins_percent"])) for p in (quick.params, first))
                errors.append(guess - seen)
            cells = [
                *(name, places[turn].name, describe(fit)),
                f"{quick.rating}, {quick.params.get('spy_wins_percent')}%",
                f"{first.get('spy_wins_percent')}% of {first.get('games')}",
                fit.rating + (f" (try {near})" if (near := fit.params.get("nearest")) else ""),
                f"{wins}% of {fit.params.get('games')}",
                *(f"{fit.params.get('early_percent')}%", seconds),
            ]
            print("|", " | ".join(cells), "|", flush=True)
    print(
        f"The spy won 30-65% at {fair} of {arguments.each * len(drawn)} spots. The estimate was off"
        f" by {np.mean(np.abs(errors)):.0f} points on average; bias {np.mean(errors):+.0f}."
    )


if __name__ == "__main__":
    main()
