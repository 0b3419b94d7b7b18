"""Reads the many ways to name an end of a route."""

import re
import sys
from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

import numpy as np
import shapely

from roadgames.geo.content import UNITS_PER_DEGREE
from roadgames.geo.errors import UnknownPlace
from roadgames.geo.place_search import find_place
from roadgames.geo.positions import check_position, parse_position

if TYPE_CHECKING:
    from roadgames.geo.region import Region

End: TypeAlias = str | int | tuple[float, float] | shapely.Point
"""A place's name, an OSM node id, a `(lat, lon)`, or a point in EPSG:4326."""


class Located(NamedTuple):
    """An end's position, and how messages call it."""

    lat: float
    lon: float
    name: str | None = None

    def __str__(self) -> str:
        return self.name or f"{self.lat:.5f},{self.lon:.5f}"


def locate_end(region: "Region", end: End) -> Located:
    """Return where an end lies, or raise UnknownPlace or AreaError."""
    if isinstance(end, str):
        if position := parse_position(end):
            return Located(*position)
        place = find_place(region.content, end)
        return Located(place.lat, place.lon, place.name)
    if isinstance(end, Integral):
        return _node(region, int(end))
    try:
        lat, lon = (
            (end.y, end.x) if isinstance(end, shapely.Point) else map(float, cast("Any", end))
        )
    except (TypeError, ValueError, OverflowError, shapely.errors.GEOSException):
        message = (
            f"An end is a name, a node id, a (lat, lon) or a shapely Point, not {repr(end)[:80]}."
        )
        raise UnknownPlace("bad_end", message) from None
    check_position(lat, lon)
    return Located(lat, lon)


def parse_end(text: str) -> End:
    """Read an end that was typed: a whole number is a node id."""
    return int(text) if re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text) else text


def list_ends(ends: Any) -> list[End]:
    """Return many ends, which may be a GeoDataFrame or GeoSeries in any CRS."""
    geopandas = sys.modules.get("geopandas")
    if geopandas and isinstance(ends, geopandas.GeoDataFrame | geopandas.GeoSeries):
        shapes = ends.geometry if ends.crs is None else ends.geometry.to_crs(4326)
        return list(shapely.point_on_surface(shapes.to_numpy()))
    return list(ends) if isinstance(ends, Iterable) and not isinstance(ends, str) else [ends]


def _node(region: "Region", osmid: int) -> Located:
    ways = region.content.ways
    node = int(np.searchsorted(ways.node_ids, osmid)) if abs(osmid) < 2**63 else 0
    if node == len(ways.node_ids) or ways.node_ids.item(node) != osmid:
        raise UnknownPlace("unknown_node", f"No road of the region has a node {osmid}.")
    lon, lat = (ways.node_units[node] / UNITS_PER_DEGREE).tolist()
    return Located(lat, lon, f"node {osmid}")
