"""Opens a map file by what it holds, whatever its name."""

from pathlib import Path

import osmium

from roadgames.geo.content import Content, Provenance
from roadgames.geo.errors import MapError
from roadgames.geo.model import Progress
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.osm_file import read_osm
from roadgames.geo.tags import DEFAULT_TIERS

_HEAD_BYTES = 4096


def read_file(path: Path, progress: Progress) -> tuple[Content, Provenance]:
    """Read a map, or raise MapError."""
    form = _recognise(path)
    collector = Collector(DEFAULT_TIERS)
    try:
        data_date = read_osm(path, form, collector, progress)
    except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
        message = f"{path.name} is damaged, cut short or not an OpenStreetMap file ({error})."
        raise MapError("damaged_map", message) from None
    content = collector.finish()
    provenance = Provenance(
        source=path.name,
        data_date=data_date,
        tiers=dict(collector.tiers),
        warnings=tuple(collector.warnings),
    )
    return content, provenance


def _recognise(path: Path) -> str:
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise MapError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    if not head.strip():
        raise MapError("empty_file", f"{path.name} is empty.")
    if b"OSMHeader" in head[:32]:
        return "pbf"
    if head.startswith(b"\x1f\x8b"):
        return "osm.gz"
    if head.startswith(b"BZh"):
        return "osm.bz2"
    if b"<osm" in head.replace(b"\0", b""):
        return "osm"
    message = f"{path.name} is not an OpenStreetMap file. Use .osm.pbf, .osm, .osm.gz or .osm.bz2."
    raise MapError("not_a_map", message)
