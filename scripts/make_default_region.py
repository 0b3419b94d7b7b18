"""Rate the shipped region again: `python scripts/make_default_region.py [MAP]`.

With a map file, the region itself is replaced by an import of that file.
"""

import argparse
from pathlib import Path

from roadgames import data
from roadgames.games import espion, pistes
from roadgames.games.espion.fit.trials import RATING_GAMES, Trials
from roadgames.games.espion.models import EspionSettings
from roadgames.games.fit import Fit
from roadgames.games.fitting import fit_key
from roadgames.games.pistes.models import PistesOptions
from roadgames.geo import Region
from roadgames.geo.storage import region_file

RHINE_VALLEY = EspionSettings(
    centre=(47.155, 9.505),
    scale=40_000,
    minor_roads=True,
    place_spacing=6,
    named_junctions=True,
    roadblocks="1/0",
    r_min=6,
    r_mean=26,
    r_max=52,
)
LONG_GAME = RHINE_VALLEY.model_copy(update={"r_min": 4, "r_mean": 18, "r_max": 36})
PRINTED = EspionSettings(centre=(47.0628, 9.5045), scale=200_000, thin_places=False)
BALZERS_TO_RUGGELL = PistesOptions(start="Balzers", finish="Ruggell", scale=50_000)


def espion_fit(region: Region, games: int) -> Fit:
    """Rate the chosen boards, and the printed rules, by playing them."""
    default, long, printed = (
        Trials(region, settings, games / RATING_GAMES).rate(settings)
        for settings in (RHINE_VALLEY, LONG_GAME, PRINTED)
    )
    return Fit(**default.model_dump(), presets={"long": long, "printed": printed})


def pistes_fit(region: Region) -> Fit:
    """Rate the chosen course."""
    rated = pistes.rate_board(pistes.lay_board(region, BALZERS_TO_RUGGELL))
    return Fit(
        **rated.model_dump() | {"options": BALZERS_TO_RUGGELL.model_dump(exclude_unset=True)}
    )


def main() -> None:
    """Write the files into `data/regions`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=RATING_GAMES, help="games behind each rating")
    arguments = parser.parse_args()
    region = Region.from_file(arguments.map) if arguments.map else Region.load("liechtenstein")
    fits = {espion.SPEC: espion_fit(region, arguments.games), pistes.SPEC: pistes_fit(region)}

    data.FITS.mkdir(parents=True, exist_ok=True)
    for outdated in data.FITS.glob("*.json"):
        outdated.unlink()
    if arguments.map:
        shipped = region_file.to_bytes(region.content, region.info)
        (data.REGIONS / "liechtenstein.region").write_bytes(shipped)
    for spec, fit in fits.items():
        text = fit.model_dump_json(indent=2) + "\n"
        (data.FITS / fit_key(spec, region.hash).file_name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
