"""Writes a region for other tools, with the credit that the ODbL asks for."""

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from roadgames.geo.errors import RoadgamesError
from roadgames.geo.geojson import frame_geojson
from roadgames.geo.region_file import CREDIT
from roadgames.geo.tags import STAND_INS

if TYPE_CHECKING:
    from roadgames.geo.region import Region


def export(region: "Region", path: Path) -> None:
    """Write the format that the suffix names. A failure leaves any old file as it was."""
    writers = {".gpkg": _geopackage, ".geojson": _geojson, ".json": _geojson, ".graphml": _graphml}
    if (write := writers.get(path.suffix.lower())) is None:
        message = f"Cannot tell the format of {path.name}. End it in .gpkg, .geojson or .graphml."
        raise RoadgamesError("unknown_format", message)
    if write is _geopackage and not len(region.network()):
        raise RoadgamesError(
            "no_main_roads", "The region has only minor roads. Export it as .geojson."
        )
    if not path.parent.is_dir():
        raise RoadgamesError("no_such_folder", f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        write(region, partial := Path(folder) / path.name)
        partial.replace(path)


def _geopackage(region: "Region", path: Path) -> None:
    import osmnx

    from roadgames.geo.frames import place_frame

    nodes, edges = osmnx.graph_to_gdfs(region.graph)
    layers = {
        "edges": edges.reset_index(),
        "nodes": nodes.reset_index(),
        "minor_roads": region.minor_roads,
        "places": region.places,
        "stand_ins": place_frame(region.content.places, STAND_INS),
        "backdrop": region.backdrop,
    }
    notes = {"attribution": CREDIT, "DESCRIPTION": CREDIT}
    for name, frame in layers.items():
        frame.to_file(path, layer=name, driver="GPKG", layer_metadata=notes)


def _geojson(region: "Region", path: Path) -> None:
    collection = frame_geojson(region.roads, region.minor_roads, region.places)
    path.write_text(json.dumps(collection, ensure_ascii=False), encoding="utf-8")


def _graphml(region: "Region", path: Path) -> None:
    import osmnx

    osmnx.save_graphml(region.graph, path)
