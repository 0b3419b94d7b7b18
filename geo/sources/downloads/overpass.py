"""What Overpass is asked for an area, and how its reply is read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from roadgames.geo.geometry.area import Area
from roadgames.geo.model import Progress
from roadgames.geo.roads import tags as osm
from roadgames.geo.roads.car_collector import (
    CAR_NODE_KEYS,
    CAR_WAY_TAGS,
    CONTROLS,
    RESTRICTION_TYPES,
)
from roadgames.geo.roads.content import Content
from roadgames.geo.roads.network import Network
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.downloads.overpass_instances import Instances
from roadgames.geo.sources.map_file import read_file

_MOST_DETAILED_KM2 = 1_000
_FEW_MAIN_ROADS_M = 1_500_000
"""With fewer, the fit will want a fine scale and minor roads, and they are cheap to fetch."""
_LEAST_QUERY_S = 25
_KM2_PER_S = 40
_SHORTEST_OUTLINE_M = 2_000


def download(
    area: Area, tiers: osm.Tiers, instances: Instances, progress: Progress, *, driving: bool
) -> tuple[Collector, Content, str | None]:
    """Return what collected an area, its content and the date of its data.

    With `driving`, everything that a car needs is asked for too, however large the area.
    """

    def second_half(stage: str, done: float) -> None:
        progress(stage, 0.5 + done / 2)

    def read(reply: Path) -> tuple[Collector, Content, str | None]:
        collector = Collector(tiers, area)
        data_date = read_file(reply, "The reply", collector, second_half)
        # Finished here, so that a reply with no road is not remembered either.
        content = collector.finish()
        # A query for games leaves out much of what a car needs, so what it does bring is dropped.
        return collector, content if driving else replace(content, car=None), data_date

    mapping, needs_s = osm.tier_mapping(tiers), _LEAST_QUERY_S + area.box_km2 / _KM2_PER_S
    if area.box_km2 > _MOST_DETAILED_KM2 and not driving:
        collector, content, data_date = instances.ask(
            query(area, mapping, detailed=False), needs_s, read, progress
        )
        if Network(content.ways, osm.MINOR).lengths_m.sum() > _FEW_MAIN_ROADS_M:
            collector.warn("minor_roads_left_out", km2=_MOST_DETAILED_KM2)
            return collector, content, data_date
    return instances.ask(
        query(area, mapping, detailed=True, driving=driving), needs_s, read, progress
    )


def query(area: Area, tiers: Mapping[str, str], *, detailed: bool, driving: bool = False) -> str:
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
        *(f'node{test}["name"]{box}' for test in _tests((*osm.STOP_TAGS, *osm.PEAK_TAGS))),
        *(f'node["{key}"]["name"]{box}' for key in (osm.LANDMARK_KEYS if detailed else ())),
        *(f"way{test}{box}" for test in _tests(lines)),
        *(f"way{test}{box}{sizeable}" for test in _tests(osm.AREA_TAGS)),
        *(
            f'relation["type"="multipolygon"]{test}{box}{sizeable}'
            for test in _tests(osm.AREA_TAGS)
        ),
    ]
    if driving:
        wanted += [
            *(f"way{test}{box}" for test in _tests(CAR_WAY_TAGS)),
            *(f"node{test}{box}" for test in _tests(("highway", each) for each in CONTROLS)),
            *(f'node["{key}"]{box}' for key in CAR_NODE_KEYS if key != "highway"),
            *(f"relation{test}{box}" for test in _tests(("type", t) for t in RESTRICTION_TYPES)),
        ]
    union = "".join(f"  {statement};\n" for statement in wanted)
    return f"(\n{union});\nout body qt;\n>;\nout skel qt;\n"


def _tests(tags: Iterable[tuple[str, str]]) -> list[str]:
    values = defaultdict(list)
    for key, value in tags:
        values[key].append(value)
    return [f'["{key}"~"^({"|".join(options)})$"]' for key, options in values.items()]
