"""Finds the nearest spot on a road."""

import math
from typing import Any, NamedTuple

import numpy as np
import shapely

from roadgames.geo.arrays import Ints, owners
from roadgames.geo.earth import EARTH_RADIUS_M
from roadgames.geo.routing.arcs import Arcs

_FURTHEST_LATITUDE = 89.0


class Spot(NamedTuple):
    """A place on a road, in metres along the arc that follows its way."""

    edge: int
    along_m: float
    off_m: float
    """How far away the point was that it stands for."""


class Snapper:
    """Works in Mercator, where the nearest spot is the one that is nearest on the ground."""

    def __init__(self, arcs: Arcs, edges: Ints) -> None:
        self._arcs, self._edges = arcs, edges
        path, begins, _ = arcs.drawing
        lon, lat = np.radians(path[: begins[len(arcs) // 2]]).T
        self._meridian = float(lon[0])
        self._flat = np.column_stack([self._eastward(lon), np.arcsinh(np.tan(lat))])
        self._flat_along = np.cumsum(np.hypot(*np.diff(self._flat, axis=0, prepend=0).T))
        sizes = np.diff(begins[: len(arcs) // 2 + 1])
        self._lines = np.asarray(shapely.linestrings(self._flat, indices=owners(sizes)))[edges]
        self._tree = shapely.STRtree(self._lines)

    def snap(self, lat: float, lon: float) -> Spot:
        """Return the nearest spot on any of the edges."""
        tangent = math.tan(math.radians(max(min(lat, _FURTHEST_LATITUDE), -_FURTHEST_LATITUDE)))
        point = shapely.points(self._eastward(math.radians(lon)), math.asinh(tangent))
        nearest = self._tree.nearest(point)
        edge = self._edges.item(nearest)
        path, begins, along = self._arcs.drawing
        first, last = begins.item(edge), begins.item(edge + 1) - 1
        at = self._flat_along.item(first) + shapely.line_locate_point(self._lines[nearest], point)
        before = first + int(self._flat_along[first + 1 : last].searchsorted(at))
        low, high = self._flat_along[before : before + 2].tolist()
        share = min((at - low) / (high - low), 1) if high > low else 0
        (lon1, lat1), (lon2, lat2) = path[before : before + 2].tolist()
        low, high = along[before : before + 2].tolist()
        along_m = min(
            low - along.item(first) + share * (high - low), self._arcs.lengths_m.item(edge)
        )
        off_m = _metres_between(
            lat, lon, lat1 + share * (lat2 - lat1), lon1 + share * (lon2 - lon1)
        )
        return Spot(edge, float(along_m), off_m)

    def _eastward(self, lon: Any) -> Any:
        # From a meridian within the region, so that 180 degrees is no seam.
        return (lon - self._meridian + math.pi) % math.tau - math.pi


def _metres_between(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    """The great circle without numpy, whose overhead would be a tenth of a whole route's time."""
    half = math.sin(math.radians(lat2 - lat1) / 2) ** 2
    sideways = math.sin(math.radians(lon2 - lon1) / 2) ** 2
    half += math.cos(math.radians(lat1)) * math.cos(math.radians(lat2)) * sideways
    return 2 * EARTH_RADIUS_M * math.asin(math.sqrt(min(half, 1)))
