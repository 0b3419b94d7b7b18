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
from roadgames.geo.network import Network
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.files import read_file
from roadgames.geo.sources.service import Service

NAME = "Overpass"
PUBLIC_URL = "https://overpass-api.de/api/interpreter"
QUERY_TIMEOUT_S = 180
SILENCE_S = QUERY_TIMEOUT_S + 30.0
DEADLINE_S = 600.0
_MOST_DETAILED_KM2 = 1_000
_FEW_MAIN_ROADS_M = 1_500_000
"""With fewer, the fit will want a fine scale and minor roads, and they are cheap to fetch."""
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


def download(
    area: Area, tiers: osm.Tiers, progress: Progress
) -> tuple[Collector, Content, str | None]:
    """Return what collected an area, its content and the date of its data."""
    check_size(area)
    service = Service(
        name=NAME,
        url=os.environ.get("ROADGAMES_OVERPASS_URL") or PUBLIC_URL,
        method="POST",
        silence_s=SILENCE_S,
        deadline_s=DEADLINE_S,
    )

    def second_half(stage: str, done: float) -> None:
        progress(stage, 0.5 + done / 2)

    def read(reply: Path) -> tuple[Collector, Content, str | None]:
        collector = Collector(tiers, area)
        try:
            data_date = read_file(reply, "The reply", collector, second_half)
        except MapError as error:
            if error.code in ("not_a_map", "empty_file", "damaged_map"):
                raise service.refusal(
                    "bad_reply", "sent something that is no map. Try again"
                ) from None
            raise
        # Finished here, so that a reply with no road is not remembered either.
        return collector, collector.finish(), data_date

    mapping = osm.tier_mapping(tiers)
    if area.box_km2 > _MOST_DETAILED_KM2:
        collector, content, data_date = service.ask(
            {"data": query(area, mapping, detailed=False)}, read, progress
        )
        if Network(content.ways, osm.MINOR).lengths_m.sum() > _FEW_MAIN_ROADS_M:
            collector.warnings.append(
                f"Streets and tracks were left out. An area under {_MOST_DETAILED_KM2:,}"
                " km² has them."
            )
            return collector, content, data_date
    return service.ask({"data": query(area, mapping, detailed=True)}, read, progress)


def query(area: Area, tiers: Mapping[str, str], *, detailed: bool) -> str:
    """Ask for everything, or for only what a board at a printed scale can show."""
    west, south, east, north = area.box
    box = f"({south:.7f},{west:.7f},{north:.7f},{east:.7f})"
    highways = [
        highway for highway, tier in tiers.items() if tier in osm.TIERS[: osm.MINOR + detailed]
    ]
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
