"""Downloads an area from Overpass."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from roadgames.geo import limits
from roadgames.geo import tags as osm
from roadgames.geo.area import Area
from roadgames.geo.content import Content
from roadgames.geo.errors import AreaError, MapError
from roadgames.geo.model import Progress
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.files import read_file
from roadgames.geo.sources.service import Service

PUBLIC_URL = "https://overpass-api.de/api/interpreter"
QUERY_TIMEOUT_S = 180
SILENCE_S = QUERY_TIMEOUT_S + 30.0
DEADLINE_S = 600.0
_MOST_DETAILED_KM2 = 1_000
"""Beyond this a board is at 1:100 000 or coarser, where streets and small woods do not show."""
_SHORTEST_OUTLINE_M = 2_000


def check_size(area: Area) -> None:
    """Raise AreaError if an area is too large to download."""
    if area.box_km2 > limits.MOST_DOWNLOAD_KM2:
        km2, most = round(area.box_km2), limits.MOST_DOWNLOAD_KM2
        message = (
            f"The area spans {km2:,} km², and a download is limited to {most:,}. Choose less,"
            " or import a file."
        )
        raise AreaError("area_too_large", message, km2=km2, max=most)


def download(area: Area, collector: Collector, progress: Progress) -> tuple[Content, str | None]:
    """Return an area's content and the date of its data."""
    check_size(area)
    service = Service(
        name="Overpass",
        url=os.environ.get("ROADGAMES_OVERPASS_URL") or PUBLIC_URL,
        method="POST",
        silence_s=SILENCE_S,
        deadline_s=DEADLINE_S,
    )

    def second_half(stage: str, done: float) -> None:
        progress(stage, 0.5 + done / 2)

    def read(reply: Path) -> tuple[Content, str | None]:
        try:
            data_date = read_file(reply, "The reply", collector, second_half)
        except MapError as error:
            if error.code in ("not_a_map", "empty_file", "damaged_map"):
                raise service.refusal(
                    "bad_reply", "sent something that is no map. Try again"
                ) from None
            raise
        # Finished here, so that a reply with no road is not remembered either.
        return collector.finish(), data_date

    return service.ask({"data": query(area, collector.tiers)}, read, progress)


def query(area: Area, tiers: Mapping[str, str]) -> str:
    """Ask for what a board of this area can show, and no more."""
    west, south, east, north = area.box
    box = f"({south:.7f},{west:.7f},{north:.7f},{east:.7f})"
    detailed = area.box_km2 <= _MOST_DETAILED_KM2
    highways = [highway for highway, tier in tiers.items() if detailed or tier != "minor"]
    lines = [tag for tag, kind in osm.LINE_TAGS.items() if detailed or kind != "stream"]
    sizeable = "" if detailed else f"(if:length()>{_SHORTEST_OUTLINE_M})"
    wanted = [
        f'way["highway"~"^({"|".join(highways)})(_link)?$"]{box}',
        f'node["place"~"^({"|".join(osm.PLACE_RANKS)})$"]["name"]{box}',
        *(f'node{test}["name"]{box}' for test in _tests(osm.STOP_TAGS)),
        *(f'node["{key}"]["name"]{box}' for key in (osm.LANDMARK_KEYS if detailed else ())),
        *(f"way{test}{box}" for test in _tests(lines)),
        *(f"way{test}{box}{sizeable}" for test in _tests(osm.AREA_TAGS)),
        *(
            f'relation["type"="multipolygon"]{test}{box}{sizeable}'
            for test in _tests(osm.AREA_TAGS)
        ),
    ]
    union = "".join(f"  {statement};\n" for statement in wanted)
    return f"[out:json][timeout:{QUERY_TIMEOUT_S}];\n(\n{union});\nout body qt;\n>;\nout skel qt;\n"


def _tests(tags: Iterable[tuple[str, str]]) -> list[str]:
    values = defaultdict(list)
    for key, value in tags:
        values[key].append(value)
    return [f'["{key}"~"^({"|".join(options)})$"]' for key, options in values.items()]
