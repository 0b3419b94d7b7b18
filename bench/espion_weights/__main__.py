"""Train Espion's strong bot by self-play: `python -m bench.espion_weights [MAPS]`.

In each round the bots play with the weights of the round before, starting from first.json. The
hunter draws each circle by lot from the better ones, and the spy his moves as he always does. So
what follows a choice can be set against its alternatives, and the models are fitted to that.

Every seed is fixed, so with MAPS it writes the shipped weights again, up to the platform's
rounding. Without MAPS it trains on the shipped region alone, and only prints the weights.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count
from pathlib import Path

import numpy as np

from bench.espion_balance import with_one_radius
from bench.espion_even import draw_rules, nearest_spacing
from bench.espion_weights.examples import Game, training_game
from bench.espion_weights.regressions import improved
from roadgames.games.espion.bots.strong.weights import FILE, Weights, read_weights
from roadgames.games.espion.fit.costs import SPACINGS
from roadgames.games.espion.fit.layouts import Layouts
from roadgames.games.espion.fit.measures import ALLOWANCES
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region

FIRST = Path(__file__).with_name("first.json")
SHIPPED_MAP = "liechtenstein"
MIDI, CAMPO = "france/midi-pyrenees.osm.pbf", "campo-grande.osm.gz"
BOARDS = [
    (SHIPPED_MAP, (47.16634, 9.51031), 30_000, True, "1/0", 7),
    (MIDI, (44.11389, 0.85118), 200_000, False, "1/0", 8),
    (MIDI, (44.49708, 1.38556), 250_000, True, "1/0", 8),
    ("north-bayreuth.osm.gz", (50.0111, 11.547), 50_000, True, "1/0", 9),
    (MIDI, (43.5709, 1.4655), 200_000, False, "3/2", 7),
    (MIDI, (43.69886, 1.81211), 250_000, False, "2/1", 7),
    (MIDI, (43.5709, 1.4655), 200_000, False, "5/3", 8),
    (MIDI, (44.11389, 0.85118), 200_000, False, "2/0", 10),
    (MIDI, (43.69886, 1.81211), 250_000, False, "2/0", 6),
    (CAMPO, (-20.43123, -54.52876), 60_000, True, "2/1", 8),
    (CAMPO, (-20.4269, -54.5678), 25_000, True, "3/2", 7),
]
"""The map, centre, scale, minor roads, roadblocks and first spacing of places."""
SPACING_STEP = 1.03
"""A board's spacing moves by this factor towards the loser of each game, which keeps it even."""
ONE_RADIUS_EVERY = 7
"""In one game of so many the hunter is held to the floor, so that the bots know such boards too."""
_read = cache(Region.from_file)


@cache
def layouts_of(maps: Path, board: int) -> Layouts:
    """Lay the roads of one of BOARDS."""
    file, centre, scale, minor_roads, *_ = BOARDS[board]
    region = Region.load(file) if file == SHIPPED_MAP else _read(maps / file)
    settings = EspionSettings(
        centre=centre, scale=scale, minor_roads=minor_roads, named_junctions=True
    )
    return Layouts(region, settings)


def series(
    maps: Path, weights: Weights, round_: int, games: int, board: int, spacing: float
) -> tuple[list[Game], float]:
    """Play a round's games on one board. Also return the spacing that they leave it with."""
    layouts, handicap = layouts_of(maps, board), ALLOWANCES.index(BOARDS[board][-2])
    random, played = np.random.default_rng((round_, board)), []
    for number in range(games):
        rules = draw_rules(layouts, nearest_spacing(spacing), handicap, random)
        test = layouts.playtest(rules.spacing)
        settings = rules.applied_to(test.board.settings)
        if is_held := number % ONE_RADIUS_EVERY == 0:
            settings = with_one_radius(settings)
        seed = f"training/{round_}/{board}/{number}"
        played.append(training_game(test.players(settings, weights), seed))
        if not is_held:
            spacing = max(spacing * SPACING_STEP ** (1 - 2 * played[-1].escaped), SPACINGS[0])
    return played, spacing


def main() -> None:
    """Train, and write `data/bots/espion.json` if all the maps were used."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, nargs="?", help="the folder of ROADGAMES_TEST_MAPS")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=90, help="on each board, in each round")
    arguments = parser.parse_args()
    weights, rounds = read_weights(FIRST), []
    spacings = [board[-1] for board in (BOARDS if arguments.maps else BOARDS[:1])]
    with ProcessPoolExecutor() as pool:
        for round_ in range(arguments.rounds):
            play = partial(series, arguments.maps, weights, round_, arguments.games)
            played, spacings = zip(*pool.map(play, count(), spacings), strict=True)
            rounds.append([game for games in played for game in games])
            weights = improved(weights, rounds)
            wins = [sum(game.escaped for game in games) for games in played]
            print(f"The spy won {wins} of {arguments.games}, at spacings", np.round(spacings, 1))
            print(weights, flush=True)
    if arguments.maps:
        FILE.write_text(json.dumps(weights._asdict(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
