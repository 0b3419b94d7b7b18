"""A route that was found, and all that can be told about it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from roadgames.geo.earth import Projection, bounding_box, box_centre
from roadgames.geo.home import user_path
from roadgames.geo.routing.arcs import Part, Run
from roadgames.geo.tags import PLACE_RANKS, POINTS_PER_MM, TIERS, WHITE

if TYPE_CHECKING:
    import geopandas
    from matplotlib.axes import Axes

    from roadgames.geo.routing.router import Router

_PASSED_WITHIN_M = {"city": 2000, "town": 1000, "village": 500}
_LESSER_PASSED_WITHIN_M = 200


@dataclass(frozen=True)
class Stretch:
    """A part of a route on one tier of road."""

    tier: str
    length_m: float
    points: float
    refs: tuple[str, ...]
    """Its road numbers, in order."""
    names: tuple[str, ...]
    geometry: shapely.LineString


class Route:
    """Made by `Region.route`. Each detail is worked out when it is first asked for."""

    def __init__(
        self, router: "Router", runs: list[Run], scale: float, snap_m: tuple[float, ...]
    ) -> None:
        self._router, self._runs = router, runs
        self.region = router.region
        self.scale = scale
        self.snap_m = snap_m
        """How far the origin, each via point and the destination lay from the road."""

    @cached_property
    def length_m(self) -> float:
        """The length along the roads."""
        lengths = self._router.arcs.lengths_m
        return sum(
            run.end_m - run.start_m if isinstance(run, Part) else float(lengths.take(run).sum())
            for run in self._runs
        )

    @cached_property
    def points(self) -> float:
        """The paper millimetres along the roads, times 3, 4 or 5 by tier, unrounded."""
        return sum(map(self._points_of, self._router.arcs.parts(self._runs)))

    @cached_property
    def geometry(self) -> shapely.LineString:
        """The line from the origin to the destination, in EPSG:4326."""
        return shapely.linestrings(self._router.arcs.coordinates(self._runs))

    @cached_property
    def stretches(self) -> tuple[Stretch, ...]:
        """The route, divided wherever its tier changes."""
        arcs = self._router.arcs
        by_tier = groupby(arcs.parts(self._runs), key=lambda part: arcs.tiers.item(part.arc))
        return tuple(self._stretch(tier, list(parts)) for tier, parts in by_tier)

    @cached_property
    def places(self) -> tuple[str, ...]:
        """The names of the places passed, in order. A larger place counts from further off."""
        lonlat = shapely.get_coordinates(self.geometry)
        flat = Projection(box_centre(bounding_box(lonlat)))
        line = shapely.linestrings(flat.flatten(lonlat))
        furthest = np.hypot(*shapely.get_coordinates(line).T).max() + max(_PASSED_WITHIN_M.values())
        places, spots = self.region.content.places_near(flat, furthest)
        points = shapely.points(spots)
        limits = [_PASSED_WITHIN_M.get(place.kind, _LESSER_PASSED_WITHIN_M) for place in places]
        shapely.prepare(line)
        passed = [
            i
            for i in np.flatnonzero(shapely.dwithin(line, points, limits))
            if places[i].kind in PLACE_RANKS
        ]
        names = (places[i].name for i in sorted(passed, key=lambda i: line.project(points[i])))
        # A place is sometimes mapped twice.
        return tuple(name for name, _ in groupby(names))

    def to_geojson(self) -> dict[str, Any]:
        """Return a GeoJSON Feature, with the totals, stretches and places as its properties."""
        from roadgames.geo.routing.formats import route_feature

        return route_feature(self).model_dump(mode="json")

    def to_gpx(self) -> str:
        """Return a GPX 1.1 track."""
        from roadgames.geo.routing.formats import route_gpx

        return route_gpx(self)

    def to_geodataframe(self) -> "geopandas.GeoDataFrame":
        """Return a row for each stretch."""
        import geopandas

        return geopandas.GeoDataFrame(
            [vars(stretch) for stretch in self.stretches], crs="EPSG:4326"
        )

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the route over the roads round it, on new pyplot axes unless given some."""
        from roadgames.geo.routing.plot import plot_route

        return plot_route(self, ax)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a `.geojson`, `.gpx` or `.png` file."""
        from roadgames.geo.routing.formats import save_route

        save_route(self, user_path(path))

    def __repr__(self) -> str:
        return (
            f"<Route {self.length_m / 1000:.2f} km, {self.points:.0f} points at 1:{self.scale:.0f}>"
        )

    def _points_of(self, part: Part) -> float:
        multiplier = POINTS_PER_MM[min(int(self._router.arcs.tiers.item(part.arc)), WHITE)]
        return (part.end_m - part.start_m) * 1000 / self.scale * multiplier

    def _stretch(self, tier: int, parts: list[Part]) -> Stretch:
        arcs, ways = self._router.arcs, self.region.content.ways
        on = arcs.network.way[arcs.edges[[part.arc for part in parts]]].tolist()
        refs = (ref.strip() for way in on for ref in ways.refs[way].split(";"))
        return Stretch(
            tier=TIERS[tier],
            length_m=sum(part.end_m - part.start_m for part in parts),
            points=sum(map(self._points_of, parts)),
            refs=tuple(filter(None, dict.fromkeys(refs))),
            names=tuple(filter(None, dict.fromkeys(ways.names[way] for way in on))),
            geometry=shapely.linestrings(arcs.coordinates(parts)),
        )
