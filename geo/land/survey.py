"""The land round a spot, flattened: its sea, cover, rivers, roads and names."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Self

import numpy as np
import shapely

from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.earth import Projection, bounding_box, box_centre
from roadgames.geo.geometry.shapes import Geometries, area_of, largest_first, parts
from roadgames.geo.land.sea import find_sea
from roadgames.geo.roads.content import UNITS_PER_DEGREE, Content
from roadgames.geo.roads.network import network_of
from roadgames.geo.roads.tags import MINOR, PLACE_RANKS, WHITE

Cover = Literal[
    "sea", "dry", "mapped",
    "water", "wood", "built", "field", "heath", "reserve", "sand", "rock", "quarry", "airport",
]  # fmt: skip
LineKind = Literal["river", "stream", "rail", "motorway"]

_DETAILS_IN_REACH = 1_000
_ROAD_SAMPLES = 5_000
_LEAST_MAP_M = 50


class Site(NamedTuple):
    """A named place or feature, in metres east and north of the centre."""

    name: str
    kind: str
    x: float
    y: float
    height_m: int | None = None


class Land:
    """The square of a region that reaches `reach_m` each way from a latitude and longitude.

    Shapes are in metres east and north of the centre, simplified to a thousandth of the reach.
    Each is worked out when it is first asked for, and kept.
    """

    def __init__(self, content: Content, centre: tuple[float, float], reach_m: float) -> None:
        self.centre, self.reach_m = centre, reach_m
        self.square = shapely.box(-reach_m, -reach_m, reach_m, reach_m)
        self._content, self._projection = content, Projection(centre)
        self._detail_m = reach_m / _DETAILS_IN_REACH
        self._covers: dict[str, shapely.Geometry] = {}
        self._lines: dict[str | int, Geometries] = {}

    @classmethod
    def whole(cls, content: Content) -> Self:
        """Take the land round the middle of a region, far enough to hold it all and its shores."""
        lat, lon = box_centre(bounding_box(content.ways.node_units / UNITS_PER_DEGREE))
        centre = round(lat, 5), round(lon, 5)
        spread = np.abs(Projection(centre).flatten(_on_roads(content))).max()
        return cls(content, centre, 1.3 * float(spread) + 1_000)

    def position(self, x: float, y: float) -> tuple[float, float]:
        """Return the latitude and longitude of a spot, to about a metre."""
        [(lon, lat)] = self._projection.unflatten(np.array([[x, y]], dtype=float)).tolist()
        return round(lat, 5), round(lon, 5)

    @cached_property
    def mapped(self) -> shapely.Geometry:
        """The convex hull of the region's roads and coast. Beyond it, the map tells nothing."""
        spots = np.vstack([self._on_roads, shapely.get_coordinates(self._whole_coast)])
        return shapely.multipoints(spots).convex_hull.buffer(_LEAST_MAP_M, quad_segs=1)

    @cached_property
    def sea(self) -> shapely.Geometry:
        """The sea. It is empty if the region has no coast."""
        # The whole coast decides, since the square may hold none of it.
        return find_sea(self._whole_coast, self.mapped, self._on_roads, self.reach_m) & self.square

    @cached_property
    def dry(self) -> shapely.Geometry:
        """All that is not sea, lakes and unmapped parts included."""
        return self.square - self.sea

    @cached_property
    def coast(self) -> Geometries:
        """The lines of the coast, as far as the map has them."""
        return parts(shapely.intersection(self._whole_coast, self.square), "LineString")

    @cached_property
    def islands(self) -> list[shapely.Polygon]:
        """The pieces of dry land within the map, largest first. An inland region is one piece."""
        return largest_first(self.dry & self.mapped)

    @cached_property
    def places(self) -> list[Site]:
        """The settlements and other named places, most important first."""
        places = (each for each in self._content.places if each.kind in PLACE_RANKS)
        return self._sites(Site(each.name, each.kind, each.lon, each.lat) for each in places)

    @cached_property
    def features(self) -> list[Site]:
        """The named peaks, highest first, and then the named areas and rivers, largest first."""
        terrain = self._content.terrain
        return self._sites(Site(*each) for each in (terrain.features if terrain else ()))

    def cover(self, kind: Cover) -> shapely.Geometry:
        """Return all the land of one kind as one shape, which may be empty."""
        if kind in ("sea", "dry", "mapped"):
            shape: shapely.Geometry = getattr(self, kind)
            return shape
        if kind not in self._covers:
            areas = self._near(self._layer(kind))
            areas = areas[shapely.area(areas) >= self._detail_m**2]
            whole = area_of(shapely.simplify(areas, self._detail_m)) & self.square
            self._covers[kind] = shapely.MultiPolygon(list(parts(whole, "Polygon")))
        return self._covers[kind]

    def shares(self, cells: Sequence[shapely.Geometry] | Geometries, kind: Cover) -> Floats:
        """Return how much of each polygon is land of one kind, from 0 to 1."""
        polygons, pieces = np.asarray(cells, dtype=object), parts(self.cover(kind), "Polygon")
        cell, piece = shapely.STRtree(pieces).query(polygons, "intersects")
        areas = shapely.area(shapely.intersection(polygons[cell], pieces[piece]))
        shares: Floats = np.bincount(cell, areas, len(polygons)) / shapely.area(polygons)
        return np.minimum(shares, 1)

    def lines(self, kind: LineKind) -> Geometries:
        """Return the lines of one kind. Rivers and streams run downstream."""
        if kind not in self._lines:
            self._lines[kind] = self._joined(self._near(self._layer(kind)), directed=True)
        return self._lines[kind]

    def roads(self, last_tier: int = WHITE, *, first_tier: int = 0) -> Geometries:
        """Return the roads of a range of tiers."""
        network = network_of(self._content, minor_roads=last_tier == MINOR)
        for tier in set(range(first_tier, last_tier + 1)) - self._lines.keys():
            wanted = (network.tiers == tier) & self._may_reach(network.boxes)
            lines = network.lines(np.flatnonzero(wanted)) if wanted.any() else np.array([], object)
            self._lines[tier] = self._joined(self._flat(lines), directed=False)
        return np.concatenate([self._lines[tier] for tier in range(first_tier, last_tier + 1)])

    @cached_property
    def _on_roads(self) -> Floats:
        return self._projection.flatten(_on_roads(self._content))

    @cached_property
    def _whole_coast(self) -> Geometries:
        merged = shapely.line_merge(
            shapely.MultiLineString(list(parts(self._layer("coast"), "LineString"))), directed=True
        )
        lines = self._flat(parts(merged, "LineString"))
        is_speck = shapely.is_closed(lines) & (shapely.length(lines) < 8 * self._detail_m)
        return np.asarray(shapely.simplify(lines[~is_speck], self._detail_m))

    def _layer(self, kind: str) -> Geometries:
        backdrop, terrain = self._content.backdrop, self._content.terrain
        wkb = backdrop.get(kind) or (terrain.layers.get(kind) if terrain else None)
        return np.asarray(shapely.get_parts(shapely.from_wkb(wkb)))

    def _may_reach(self, boxes: Floats) -> Geometries:
        return self._projection.may_reach(boxes, 1.5 * self.reach_m)

    def _near(self, shapes: Geometries) -> Geometries:
        return self._flat(shapes[self._may_reach(shapely.bounds(shapes))])

    def _flat(self, shapes: Geometries) -> Geometries:
        return np.asarray(shapely.transform(shapes, self._projection.flatten))

    def _joined(self, lines: Geometries, *, directed: bool) -> Geometries:
        merged = shapely.line_merge(
            shapely.MultiLineString(list(parts(lines, "LineString"))), directed=directed
        )
        rough = shapely.simplify(shapely.get_parts(merged), self._detail_m, preserve_topology=False)
        return parts(shapely.clip_by_rect(rough, *self.square.bounds), "LineString")

    def _sites(self, in_degrees: Iterable[Site]) -> list[Site]:
        sites = list(in_degrees)
        spots = self._projection.flatten(np.array([site[2:4] for site in sites], dtype=float))
        return [
            site._replace(x=x, y=y)
            for site, (x, y) in zip(sites, spots.tolist(), strict=True)
            if max(abs(x), abs(y)) <= self.reach_m
        ]


def _on_roads(content: Content) -> Floats:
    """Return the longitude and latitude of a sample of the roads' nodes."""
    units = content.ways.node_units
    return units[:: len(units) // _ROAD_SAMPLES + 1] / UNITS_PER_DEGREE
