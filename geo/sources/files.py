"""Opens a map file by what it holds, whatever its name."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from roadgames.geo.content import Place
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.model import Progress, no_progress
from roadgames.geo.sources.collector import Collector
from roadgames.geo.sources.osm_file import read_osm, read_places
from roadgames.geo.sources.overpass_json import read_overpass_json
from roadgames.geo.sources.unpacking import Form, damaged, unpacked


def read_file(path: Path, name: str, collector: Collector, progress: Progress) -> str | None:
    """Read a map, or raise MapError. Return the date of its data, if it tells."""
    with unpacked(path, name) as (plain, form), _refusing_damage(name):
        return _read(plain, form, collector, progress)


def places_in_file(path: Path, name: str) -> list[Place]:
    """Return a file's named places, most important first."""
    collector = Collector()
    with unpacked(path, name) as (plain, form), _refusing_damage(name):
        if form in ("pbf", "xml"):
            read_places(plain, form, collector)
        else:
            _read(plain, form, collector, no_progress)
    return collector.places()


def _read(path: Path, form: Form, collector: Collector, progress: Progress) -> str | None:
    if form in ("pbf", "xml"):
        return read_osm(path, form, collector, progress)
    progress("reading_roads", 0.1)
    if form == "json":
        return read_overpass_json(path, collector)
    from roadgames.geo.sources import osmnx_graph

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non conformant file extension")
        (osmnx_graph.read_graphml if form == "graphml" else osmnx_graph.read_geopackage)(
            path, collector
        )
    return None


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (RoadgamesError, MemoryError, OSError):
        raise
    except Exception as error:
        # Five libraries read these files, and each has its own ways to say that one is broken.
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise damaged(name, cause) from error
