"""Helpers for arrays of shapely geometries."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

Geometries = NDArray[Any]


def parts(geometries: Geometries | shapely.Geometry, kind: str) -> Geometries:
    """Return the parts that are of one type, such as `Polygon`, and not empty."""
    found = shapely.get_parts(shapely.get_parts(geometries))
    wanted = shapely.get_type_id(found) == shapely.GeometryType[kind.upper()]
    return np.asarray(found[wanted & ~shapely.is_empty(found)])


def area_of(geometries: Geometries | shapely.Geometry) -> shapely.Geometry:
    """Return all that some polygons cover as one valid shape, with no stray lines or points.

    Simplifying or turning a valid polygon can leave it invalid, and overlays then fail.
    """
    return shapely.union_all(parts(shapely.make_valid(parts(geometries, "Polygon")), "Polygon"))


def largest_first(polygons: Geometries | shapely.Geometry) -> list[shapely.Polygon]:
    """List the polygons in any geometries, by area."""
    return sorted(parts(polygons, "Polygon"), key=lambda polygon: -polygon.area)
