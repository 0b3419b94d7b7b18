"""Calibrate Espion's quick estimate by bot games: `python -m bench.espion_estimate MAPS`.

It plays a short series on each of many boards round random places, and fits the regressions to
them. Every seed is fixed. Run it again whenever the bots change.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.espion_estimate.regressions import calibrate
from bench.espion_estimate.series import Pass, Series, play_series
from roadgames.games.espion.fit.estimate import FILE

MIDI, CAMPO = "france/midi-pyrenees.osm.pbf", "campo-grande.osm.gz"
VARIED = (
    *(MIDI, CAMPO, "isle-of-man.osm.pbf", MIDI, "liechtenstein-2021.osm.pbf"),
    *(MIDI, CAMPO, "north-bayreuth.osm.gz", MIDI, "belize.osm.pbf"),
)
PASSES = (
    Pass(boards=360, maps=VARIED, least_seals=(3, 12), boldness=1),
    Pass(boards=160, maps=(MIDI, CAMPO), least_seals=(12, 26), boldness=1.3),
    Pass(
        boards=120,
        maps=VARIED,
        least_seals=(7, 14),
        boldness=1,
        least_shares=(0.14, 0.5, 0.25, 0.4),
    ),
)
"""The second finds the rare boards with many ways out. The third varies the smallest circle."""


def main() -> None:
    """Play, and write `data/bots/espion_estimate.json`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, help="the folder that ROADGAMES_TEST_MAPS names")
    maps = parser.parse_args().maps
    played: list[Series] = []
    with ProcessPoolExecutor() as pool:
        for seed, run in enumerate(PASSES):
            played += pool.map(partial(play_series, maps, run, seed), range(run.boards))
            print(len(played), "boards are played", flush=True)
    FILE.write_text(json.dumps(calibrate(played)._asdict(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
