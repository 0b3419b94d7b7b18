"""The routing methods of a region."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import shapely

from roadgames.geo.arrays import Floats
from roadgames.geo.routing.ends import End, list_ends
from roadgames.geo.routing.profile import USUAL_SCALE, Road, Weight, check_amount, make_profile
from roadgames.geo.routing.route import Route
from roadgames.geo.routing.router import Router
from roadgames.geo.tags import TIERS

if TYPE_CHECKING:
    import geopandas

    from roadgames.geo.region import Region

USUAL_SNAP_M = 5000.0


class RoutingQueries:
    """All three methods take the same options, and are safe from many threads.

    `weight` is `points` (paper mm at `scale`, times 3, 4 or 5 by tier) or `length` (metres).
    `avoid` closes tiers, and `blocked` closes roads: OSM way ids, numbers or names, edges as their
    two node ids, or shapes. `minor_roads` opens streets and tracks, and `oneway` obeys one-way
    roads. An end joins the nearest spot on an open road, at most `max_snap_m` away.
    """

    def __init__(self) -> None:
        self._routers: dict[bool, Router] = {}

    def route(
        self,
        origin: End,
        destination: End,
        *,
        weight: Weight = "points",
        scale: float = USUAL_SCALE,
        via: Iterable[End] = (),
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
    ) -> Route:
        """Find the cheapest route. Raises UnknownPlace, FarFromRoad or NoRoute."""
        router = self._router(minor_roads)
        search = router.with_profile(make_profile(weight, avoid, blocked, oneway))
        limit = check_amount("max_snap_m", max_snap_m)
        stops = [search.terminal(end, limit) for end in [origin, *list_ends(via), destination]]
        snap_m = tuple(stop.off_m for stop in stops)
        return Route(router, search.route(stops), check_amount("scale", scale), snap_m)

    def matrix(
        self,
        origins: Iterable[End] | Any,
        destinations: Iterable[End] | Any | None = None,
        *,
        weight: Weight = "points",
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
    ) -> Floats:
        """Return the costs, a row for each origin, and `inf` where there is no route.

        Either side may be a GeoDataFrame in any CRS. Without destinations, the origins serve.
        """
        search = self._router(minor_roads).with_profile(
            make_profile(weight, avoid, blocked, oneway)
        )
        limit, unit = check_amount("max_snap_m", max_snap_m), _unit(weight, scale)
        starts = ends = [search.terminal(end, limit) for end in list_ends(origins)]
        if destinations is not None:
            ends = [search.terminal(end, limit) for end in list_ends(destinations)]
        return search.matrix(starts, ends) / unit

    def reach(
        self,
        origin: End,
        budget: float,
        *,
        weight: Weight = "points",
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
    ) -> "geopandas.GeoDataFrame":
        """Return the road within a budget of points or metres, cut where the budget runs out."""
        import geopandas

        router = self._router(minor_roads)
        search = router.with_profile(make_profile(weight, avoid, blocked, oneway))
        start = search.terminal(origin, check_amount("max_snap_m", max_snap_m))
        parts = search.reach(
            start, check_amount("budget", budget, zero=True) * _unit(weight, scale)
        )
        arcs = router.arcs
        columns = {
            "osmid": arcs.network.ways.osmids[arcs.network.way[[part.arc for part in parts]]],
            "tier": [TIERS[arcs.tiers[part.arc]] for part in parts],
            "length": [part.end_m - part.start_m for part in parts],
        }
        lines = [shapely.linestrings(arcs.coordinates([part])) for part in parts]
        return geopandas.GeoDataFrame(columns, geometry=lines, crs="EPSG:4326")

    def _router(self, minor_roads: bool) -> Router:
        if (key := bool(minor_roads)) not in self._routers:
            self._routers.setdefault(key, Router(cast("Region", self), minor_roads=key))
        return self._routers[key]


def _unit(weight: Weight, scale: float) -> float:
    """Return how many of a search's weighted metres make one of the caller's units."""
    return check_amount("scale", scale) / 1000 if weight == "points" else 1.0
