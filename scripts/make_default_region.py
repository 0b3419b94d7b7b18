"""Rebuild the shipped region and its fits: `python scripts/make_default_region.py [MAP]`."""

import argparse
from pathlib import Path

from roadgames import data
from roadgames.games import espion, pistes
from roadgames.games.espion.shapes import EspionSettings
from roadgames.games.espion.trials import Trials, bot_games
from roadgames.games.fit import Fit
from roadgames.games.fitting import fit_key
from roadgames.games.pistes.shapes import PistesOptions
from roadgames.geo import Region, region_file
from roadgames.geo.model import no_progress

SOURCE = Path(__file__).parents[1] / "tests" / "maps" / "liechtenstein-2013.osm.pbf"
SCHAAN = EspionSettings(
    centre=(47.1686, 9.5073), scale=25_000, minor_roads=True, roadblocks="5/3", r_min=30
)
LONG_GAME = SCHAAN.model_copy(update={"roadblocks": "3/2", "r_min": 20})
BALZERS_TO_RUGGELL = PistesOptions(start="Balzers", finish="Ruggell", scale=50_000)


def espion_fit(region: Region, games: int) -> Fit:
    """Rate the chosen boards, and the printed rules, by playing them."""
    played = Trials(bot_games(espion.SPEC, region), games).rate
    printed = espion.fit_region(region, no_progress).presets["printed"]
    presets = {
        "long": played(LONG_GAME),
        "printed": played(EspionSettings.model_validate(printed.options)),
    }
    return Fit(**played(SCHAAN).model_dump(), presets=presets)


def pistes_fit(region: Region) -> Fit:
    """Rate the chosen course."""
    rated = pistes.rate_board(pistes.lay_board(region, BALZERS_TO_RUGGELL))
    return Fit(
        **rated.model_dump() | {"options": BALZERS_TO_RUGGELL.model_dump(exclude_unset=True)}
    )


def main() -> None:
    """Write the files into `data/regions`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", nargs="?", type=Path, default=SOURCE)
    parser.add_argument("--games", type=int, default=200, help="games behind each rating")
    arguments = parser.parse_args()
    region = Region.from_file(arguments.map)
    fits = {espion.SPEC: espion_fit(region, arguments.games), pistes.SPEC: pistes_fit(region)}

    data.FITS.mkdir(parents=True, exist_ok=True)
    for outdated in data.FITS.glob("*.json"):
        outdated.unlink()
    shipped = region_file.to_bytes(region.content, region.info)
    (data.REGIONS / "liechtenstein.region").write_bytes(shipped)
    for spec, fit in fits.items():
        text = fit.model_dump_json(indent=2) + "\n"
        (data.FITS / fit_key(spec, region.hash).file_name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
