"""Reads a graph that osmnx made, in memory or saved as GraphML or GeoPackage."""

import ast
import itertools
import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple

import networkx as nx
import numpy as np
import pyproj
import shapely

from roadgames.geo import tags as osm
from roadgames.geo.arrays import Floats
from roadgames.geo.content import UNITS_PER_DEGREE
from roadgames.geo.errors import MapError
from roadgames.geo.sources.collector import Collector

_FIRST_MADE_UP_ID = -(2**40)
_STAND_IN_TAGS = {osm.STOP: {"highway": "bus_stop"}, osm.LANDMARK: {"tourism": "yes"}}
_KEPT_TAGS = ("name", "ref", "access", "area", "junction")


class _Edge(NamedTuple):
    start: Hashable
    end: Hashable
    line: Floats
    attributes: Mapping[str, Any]


def read_graph(graph: "nx.Graph[Any]", collector: Collector) -> None:
    """Read a graph, simplified or not, directed or not, in any CRS."""
    if not isinstance(graph, nx.Graph):
        raise MapError("not_a_map", f"Expected a graph from osmnx, not {type(graph).__name__}.")
    try:
        spots = {node: (float(at["x"]), float(at["y"])) for node, at in graph.nodes(data=True)}
    except KeyError:
        raise MapError(
            "not_a_map", "The graph's nodes have no x and y. Make it with osmnx."
        ) from None

    def edge(u: Hashable, v: Hashable, attributes: Mapping[str, Any]) -> _Edge:
        # An undirected graph keeps the true direction apart.
        if not graph.is_directed() and str(attributes.get("from")) == str(v):
            u, v = v, u
        shape = attributes.get("geometry")
        shape = shapely.from_wkt(shape) if isinstance(shape, str) else shape
        line = np.array([spots[u], spots[v]]) if shape is None else shapely.get_coordinates(shape)
        backwards = math.dist(line[0], spots[u]) > math.dist(line[-1], spots[u])
        return _Edge(u, v, line[::-1] if backwards else line, attributes)

    _add_edges(itertools.starmap(edge, graph.edges(data=True)), graph.graph.get("crs"), collector)


def read_graphml(path: Path, collector: Collector) -> None:
    """Read a saved graph. Its values stay text, so that no odd one can stop the reading."""
    read_graph(nx.read_graphml(path, force_multigraph=True), collector)


def read_geopackage(path: Path, collector: Collector) -> None:
    """Read osmnx's `edges` layer, and the further layers that this package's export adds."""
    import geopandas

    layers = set(geopandas.list_layers(path)["name"])
    if "edges" not in layers:
        raise MapError("not_a_map", "The GeoPackage has no `edges` layer. Save it with osmnx.")
    frames = [
        geopandas.read_file(path, layer=name) for name in ("edges", "minor_roads") if name in layers
    ]
    edges = [
        _Edge(
            row.get("from", row["u"]),
            row.get("to", row["v"]),
            shapely.get_coordinates(row["geometry"]),
            row,
        )
        for frame in frames
        for row in frame.to_dict("records")
    ]
    # Minor roads join main ones at bends, which only their coordinates identify.
    joins = {
        tuple(e.line[at]): node
        for e in edges[len(frames[0]) :]
        for at, node in [(0, e.start), (-1, e.end)]
    }
    _add_edges(edges, frames[0].crs, collector, joins)
    for layer in sorted(layers & {"places", "stand_ins"}):
        for place in geopandas.read_file(path, layer=layer).to_crs(4326).itertuples():
            lon, lat = (round(degrees * UNITS_PER_DEGREE) for degrees in place.geometry.coords[0])
            tags = _STAND_IN_TAGS.get(place.place, {"place": place.place})
            collector.add_node(int(place.osmid), {"name": place.name, **tags}, lon, lat)
    if "backdrop" in layers:
        for shape in geopandas.read_file(path, layer="backdrop").to_crs(4326).itertuples():
            collector.add_shape(shape.kind, shape.geometry)


def _add_edges(
    edges: Iterable[_Edge],
    crs: object,
    collector: Collector,
    joins: Mapping[tuple[float, ...], Hashable] | None = None,
) -> None:
    to_degrees = pyproj.Transformer.from_crs(crs or 4326, 4326, always_xy=True)
    made_up = itertools.count(_FIRST_MADE_UP_ID, -1)
    ids: dict[Hashable, int] = {}
    seen = set()

    def node_id(node: Hashable) -> int:
        if node not in ids:
            whole = isinstance(node, Integral) or str(node).removeprefix("-").isdecimal()
            ids[node] = int(str(node)) if whole else next(made_up)
        return ids[node]

    for start, end, line, attributes in edges:
        degrees = np.column_stack(to_degrees.transform(*line.T))
        if not (np.abs(degrees) <= [180, 90]).all():
            message = "The graph's coordinates are not longitudes and latitudes. Set its `crs`."
            raise MapError("not_a_map", message)
        units = (degrees * UNITS_PER_DEGREE).round().astype(np.int64)
        osmid = min(map(int, _values(attributes.get("osmid"))), default=0)
        if (osmid, end, start, units[::-1].tobytes()) in seen:
            continue
        seen.add((osmid, start, end, units.tobytes()))
        bends = (joins.get(tuple(spot)) if joins else None for spot in line[1:-1])
        inner = [next(made_up) if bend is None else node_id(bend) for bend in bends]
        rows = np.column_stack([[node_id(start), *inner, node_id(end)], units])
        collector.add_road(osmid, _tags(attributes, collector), rows.ravel().tolist())


def _tags(attributes: Mapping[str, Any], collector: Collector) -> dict[str, str]:
    """Resolve the lists of a simplified edge by fixed rules, whatever their order."""

    def importance(highway: str) -> tuple[int, str]:
        tier = osm.road_tier({"highway": highway}, collector.tiers)
        return len(osm.TIERS) if tier is None else tier, highway

    tags = {key: min(_values(attributes.get(key)), default="") for key in _KEPT_TAGS}
    tags["highway"] = min(_values(attributes.get("highway")), key=importance, default="")
    for tier in _values(attributes.get("tier")):
        collector.suggest_tier(tags["highway"], tier)
    tags["oneway"] = "yes" if "True" in _values(attributes.get("oneway")) else "no"
    return tags


def _values(value: object) -> Iterator[str]:
    """Yield the texts in an attribute, which may be absent, a list, or a list saved as text."""
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError, SyntaxError):
            value = ast.literal_eval(value)
    for item in value if isinstance(value, list | tuple | set | np.ndarray) else [value]:
        if item is not None and (text := str(item)) not in ("", "nan", "<NA>"):
            yield text
