"""Writes a region for other tools, with the credit that the ODbL asks for."""

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from roadgames.geo.errors import RoadgamesError
from roadgames.geo.region_file import CREDIT

if TYPE_CHECKING:
    from roadgames.geo.region import Region


def export(region: "Region", path: Path) -> None:
    """Write the format that the suffix names. A failure leaves any old file as it was."""
    writers = {".gpkg": _geopackage, ".geojson": _geojson, ".json": _geojson, ".graphml": _graphml}
    if (write := writers.get(path.suffix.lower())) is None:
        message = f"Cannot tell the format of {path.name}. End it in .gpkg, .geojson or .graphml."
        raise RoadgamesError("unknown_format", message)
    if not path.parent.is_dir():
        raise RoadgamesError("no_such_folder", f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        write(region, partial := Path(folder) / path.name)
        partial.replace(path)


def _geopackage(region: "Region", path: Path) -> None:
    import geopandas

    graph = region.graph
    columns = {"osmid": list(graph)} | {
        key: [at[key] for at in graph.nodes.values()] for key in ("x", "y", "street_count")
    }
    nodes = geopandas.GeoDataFrame(
        columns, geometry=geopandas.points_from_xy(columns["x"], columns["y"]), crs=4326
    )
    layers = {
        "edges": region.roads.assign(key=region.roads.groupby(["u", "v"]).cumcount()),
        "nodes": nodes,
        "minor_roads": region.minor_roads,
        "places": region.places,
        "backdrop": region.backdrop,
    }
    notes = {"attribution": CREDIT, "DESCRIPTION": CREDIT}
    for name, frame in layers.items():
        frame.to_file(path, layer=name, driver="GPKG", layer_metadata=notes)


def _geojson(region: "Region", path: Path) -> None:
    frames = region.roads, region.minor_roads, region.places
    features = [
        feature for frame in frames for feature in frame.iterfeatures(na="drop", drop_id=True)
    ]
    collection = {"type": "FeatureCollection", "attribution": CREDIT, "features": features}
    path.write_text(json.dumps(collection, ensure_ascii=False), encoding="utf-8")


def _graphml(region: "Region", path: Path) -> None:
    import osmnx

    osmnx.save_graphml(region.graph, path)
