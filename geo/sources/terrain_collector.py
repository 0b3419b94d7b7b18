"""Gathers the terrain of an import: its layers, simplified, and its named features."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
import shapely

from roadgames.geo.geometry.area import Area
from roadgames.geo.roads.terrain import Feature, Terrain

_DETAIL_DEGREES = 2e-4
_LEAST_NAMED_DEGREES2 = 1e-5
"""About 8 hectares in Europe. A smaller area is a speck on any board."""
_METRES = re.compile(r"(-?\d{1,4})(?:[.,]\d+)?\s*m?")


class TerrainCollector:
    """Keeps peaks and named shapes as they come, and packs them with the finished layers."""

    def __init__(self) -> None:
        self._peaks: dict[int, Feature] = {}
        self._named: dict[tuple[str, str], tuple[float, shapely.Geometry]] = {}

    def add_peak(self, osmid: int, name: str, lon: float, lat: float, height: str) -> None:
        """Keep a peak. `height` is its `ele` tag."""
        metres = _METRES.fullmatch(height.strip())
        self._peaks[osmid] = Feature(name, "peak", lon, lat, int(metres[1]) if metres else None)

    def add_named(self, name: str, kind: str, shapes: Sequence[shapely.Geometry]) -> None:
        """Note the parts of a named area or river. The largest part stands for the name."""
        for shape in shapes:
            size = shape.area or shape.length**2 / 100
            if size > self._named.get((name, kind), (_LEAST_NAMED_DEGREES2,))[0]:
                self._named[name, kind] = size, shape

    def finish(
        self, layers: Mapping[str, Sequence[shapely.Geometry]], area: Area | None
    ) -> Terrain | None:
        """Return the terrain, or None if the map has none."""
        features = sorted(self._peaks.values(), key=lambda peak: (-(peak.height_m or 0), peak[:4]))
        for key, (_, shape) in sorted(self._named.items(), key=lambda each: (-each[1][0], each[0])):
            spot = shape.representative_point()
            features.append(Feature(*key, round(spot.x, 5), round(spot.y, 5)))
        if area is not None:
            lonlat = np.array([(each.lon, each.lat) for each in features]).reshape(-1, 2)
            features = list(compress(features, area.holds(lonlat)))
        packed = {
            kind: shapely.to_wkb(shapely.GeometryCollection(_simplified(shapes)), byte_order=1)
            for kind, shapes in layers.items()
        }
        return Terrain.pack(packed, features) if packed or features else None


def _simplified(shapes: Sequence[shapely.Geometry]) -> list[shapely.Geometry]:
    rough = shapely.simplify(np.array(shapes), _DETAIL_DEGREES, preserve_topology=False)
    return list(rough[~shapely.is_empty(rough)])
