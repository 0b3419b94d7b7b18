"""Train Espion's strong bot by self-play: `python -m bench.espion_weights [MAPS]`.

In each round the bots play with the weights of the round before, starting from first.json. The
hunter draws each circle by lot from the better ones, and the spy his moves as he always does. So
what follows a choice can be set against its alternatives, and the models are fitted to that.

Every seed is fixed, so with MAPS it writes the shipped weights again, up to the platform's
rounding. Without MAPS it trains on the shipped region alone, and only prints the weights.
"""

import argparse
import json
from functools import cache
from pathlib import Path

import numpy as np

from bench.espion_weights.examples import training_game
from bench.espion_weights.regressions import improved
from roadgames.games.espion.board.laying import bare_board, survey
from roadgames.games.espion.bots.strong.weights import FILE, read_weights
from roadgames.games.espion.fit.measures import with_floor
from roadgames.games.espion.fit.playtest import Playtest
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region

FIRST = Path(__file__).with_name("first.json")
SHIPPED_MAP = "liechtenstein"
MIDI, CAMPO = "france/midi-pyrenees.osm.pbf", "campo-grande.osm.gz"
BOARDS = [
    (SHIPPED_MAP, (47.16634, 9.51031), 30_000, True, 12, "2/1", 36),
    (MIDI, (43.5709, 1.4655), 200_000, False, 7, "3/2", 28),
    (MIDI, (43.69886, 1.81211), 250_000, False, 7, "2/1", 24),
    (MIDI, (43.5709, 1.4655), 200_000, False, 8, "5/3", 28),
    (MIDI, (44.49708, 1.38556), 250_000, True, 8, "2/1", 36),
    (MIDI, (44.11389, 0.85118), 200_000, False, 10, "2/1", 32),
    ("north-bayreuth.osm.gz", (50.0111, 11.547), 50_000, True, 12, "2/1", 36),
    (CAMPO, (-20.4269, -54.5678), 25_000, True, 6, "2/1", 24),
    (CAMPO, (-20.43123, -54.52876), 60_000, True, 8, "2/1", 30),
    (MIDI, (43.5709, 1.4655), 200_000, False, 15, "5/3", 14),
]
"""The map, centre, scale, minor roads, spacing of places, roadblocks and first floor."""
FLOOR_STEP, WIDEST_FLOOR = 1.03, 48
"""A board's floor moves by this factor towards the loser of each game, which keeps it even."""
ONE_RADIUS_EVERY = 7
"""In one game of so many the hunter is held to the floor, so that the bots know such boards too."""


def playtests(maps: Path | None) -> list[Playtest]:
    """Lay the boards whose maps are at hand."""
    read, tests = cache(Region.from_file), []
    for file, centre, scale, minor_roads, spacing, roadblocks, floor in (
        BOARDS if maps else BOARDS[:1]
    ):
        region = Region.load(file) if file == SHIPPED_MAP else read(maps / file)
        settings = EspionSettings(
            centre=centre,
            scale=scale,
            minor_roads=minor_roads,
            place_spacing=spacing,
            named_junctions=True,
            roadblocks=roadblocks,
            r_mean=floor,
        )
        territory = survey(region, settings).territory
        tests.append(Playtest(bare_board(settings, territory), territory))
    return tests


def main() -> None:
    """Train, and write `data/bots/espion.json` if all the maps were used."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, nargs="?", help="the folder of ROADGAMES_TEST_MAPS")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=800, help="for each round")
    arguments = parser.parse_args()
    tests, games = playtests(arguments.maps), arguments.games
    weights, rounds = read_weights(FIRST), []
    floors = [float(test.board.settings.floor) for test in tests]
    for round_ in range(arguments.rounds):
        played = []
        for number in range(games):
            index = number % len(tests)
            settings = with_floor(tests[index].board.settings, round(floors[index]))
            if is_held := number % ONE_RADIUS_EVERY == 0:
                settings = settings.model_copy(update={"r_max": settings.floor})
            game = training_game(
                tests[index].players(settings, weights), f"training/{round_}/{number}"
            )
            played.append(game)
            if not is_held:
                step = FLOOR_STEP ** (1 - 2 * game.escaped)
                floors[index] = min(floors[index] * step, WIDEST_FLOOR)
        rounds.append(played)
        weights = improved(weights, rounds)
        wins = sum(game.escaped for game in played)
        print(f"The spy won {wins} of {games}, at floors", np.round(floors))
        print(weights, flush=True)
    if arguments.maps:
        FILE.write_text(json.dumps(weights._asdict(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
