"""From each kind of source to a region's content and provenance."""

from pathlib import Path
from typing import Any

from roadgames.geo.area import Area
from roadgames.geo.content import Content, Provenance
from roadgames.geo.model import Progress
from roadgames.geo.positions import parse_position
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.files import places_in_file, read_file
from roadgames.geo.tags import Tiers

USUAL_RADIUS_KM = 25.0
"""A little over the printed territory of Espion, so that roads run past its border."""

Imported = tuple[Content, Provenance]


def from_file(
    path: Path, name: str, area: Area | None, tiers: Tiers, progress: Progress
) -> Imported:
    """Read a file, or only an area of it. `name` stands for the file in messages and records."""
    collector = Collector(tiers, area)
    data_date = read_file(path, name, collector, progress)
    return collector.finish(), _provenance(
        collector, f"{name}, {area.label}" if area else name, data_date
    )


def from_download(area: Area, tiers: Tiers, progress: Progress) -> Imported:
    """Download an area."""
    from roadgames.geo.sources.overpass import download

    collector, content, data_date = download(area, tiers, progress)
    return content, _provenance(collector, f"Overpass, {area.label}", data_date)


def from_graph(graph: Any, tiers: Tiers) -> Imported:
    """Read an osmnx graph."""
    from roadgames.geo.sources.osmnx_graph import read_graph

    collector = Collector(tiers)
    read_graph(graph, collector)
    return collector.finish(), _provenance(collector, "an osmnx graph", None)


def area_round(
    place: str | tuple[float, float], radius_km: float | None, file: Path | None = None
) -> Area:
    """Return the circle round a place. A name is looked for in `file` first."""
    radius_km = USUAL_RADIUS_KM if radius_km is None else radius_km
    if not isinstance(place, str):
        return Area.of_circle(place, radius_km)
    from roadgames.geo.lookup.finder import locate
    from roadgames.geo.store import default_store

    own = places_in_file(file, file.name) if file and not parse_position(place) else ()
    hit = locate(place, default_store(), own)
    return Area.of_circle((hit.lat, hit.lon), radius_km, hit.label)


def _provenance(collector: Collector, source: str, data_date: str | None) -> Provenance:
    # A file's name may hold bytes that are no text.
    source = source.encode(errors="replace").decode()
    warnings = tuple(collector.warnings)
    return Provenance(source=source, data_date=data_date, tiers=collector.tiers, warnings=warnings)
