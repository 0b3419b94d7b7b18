"""The real map of one area, the same for every game."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np
import shapely

from roadgames.geo.driving.route import CarRoute
from roadgames.geo.driving.router import CarRouter
from roadgames.geo.errors import AreaError, FarFromRoad
from roadgames.geo.export import figures
from roadgames.geo.export.region_plot import plot_region
from roadgames.geo.files.home import user_path
from roadgames.geo.geometry.area import Area
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.earth import bounding_box
from roadgames.geo.model import Progress, no_progress
from roadgames.geo.roads.content import UNITS_PER_DEGREE, Content, Provenance, RegionInfo
from roadgames.geo.roads.network import Network, network_of
from roadgames.geo.roads.tags import MINOR, PLACE_RANKS, TIERS, Tiers
from roadgames.geo.routing.analysis import far_ends
from roadgames.geo.routing.analysis.reach import reach_frame, share_out
from roadgames.geo.routing.blocking import Road
from roadgames.geo.routing.ends import End, labelled_ends, list_ends, one_or_many
from roadgames.geo.routing.options import (
    USUAL_MINUTES,
    USUAL_SCALE,
    USUAL_SNAP_M,
    Language,
    ProfileName,
    Weight,
)
from roadgames.geo.routing.profile import (
    check_amount,
    check_language,
    check_minutes,
    cost_unit,
    make_profile,
)
from roadgames.geo.routing.route import Route
from roadgames.geo.routing.router import Router
from roadgames.geo.routing.tours import best_order, check_stop_count
from roadgames.geo.sources.limits import USUAL_DOWNLOAD_MB
from roadgames.geo.storage import region_file
from roadgames.geo.storage.store import default_store

if TYPE_CHECKING:
    import geopandas
    import networkx
    import pandas
    from matplotlib.axes import Axes


class Region:
    """The real map of one area: roads in three tiers, minor roads, named places and a backdrop.

    Make one with `load` or a `from_` method. A region never changes, so editing its `graph` or its
    frames affects no route and no game. Its methods are safe to call from many threads.
    """

    def __init__(
        self, content: Content, provenance: Provenance, *, prepare_routing: bool = True
    ) -> None:
        self.content = content
        # Preparation pays for itself over many routes, but not over the shell's single one.
        self._prepares = prepare_routing
        self._provenance = provenance
        self._routers: dict[bool, Router] = {}

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        *,
        bbox: Sequence[float] | None = None,
        place: str | tuple[float, float] | None = None,
        radius_km: float | None = None,
        tiers: Tiers = None,
        class_column: str | None = None,
        progress: Progress = no_progress,
    ) -> Self:
        """Read a map file, or one area of it. The format is told by the file's content.

        Args:
            path: OSM PBF or XML, Overpass JSON, osmnx's GraphML, or a layer of lines in GeoJSON,
                GeoPackage, Shapefile, FlatGeobuf or GeoParquet. It may be in gzip, bzip2 or zip.
            bbox: Keep only this box: west, south, east and north, in degrees.
            place: Keep only a circle round this name or `(lat, lon)`.
            radius_km: The radius of that circle, 25 km unless given.
            tiers: Moves road classes to other tiers, as in `{"residential": "white"}`. A tier is
                `red`, `yellow`, `white` or `minor`, and None leaves the class out.
            class_column: For a layer of lines, as for `from_geodataframe`.
            progress: Is called with a stage's code and the share of the work done, from 0 to 1.

        Raises:
            MapError: The file is not a map, is damaged or too large, or has no road in the area.
            AreaError: The area is not valid, or both a box and a place are given.
            UnknownPlace: No place has that name, or several do.
        """
        from roadgames.geo.sources import importing

        file, area = user_path(path), None
        if (bbox is not None and place is not None) or (place is None and radius_km is not None):
            raise AreaError("two_areas", "Give either a box, or a place with an optional radius.")
        if bbox is not None:
            area = Area.of_box(bbox)
        elif place is not None:
            area = importing.area_round(place, radius_km, file, progress)
        name = file.name or str(file)
        return cls(*importing.from_file(file, name, area, tiers, progress, class_column))

    @classmethod
    def from_place(
        cls,
        place: str | tuple[float, float],
        radius_km: float | None = None,
        *,
        tiers: Tiers = None,
        max_download_mb: float = USUAL_DOWNLOAD_MB,
        driving: bool = False,
        progress: Progress = no_progress,
    ) -> Self:
        """Download the circle round a place.

        Args:
            place: A name, such as `"Nozay, Nantes"`, or a `(lat, lon)`.
            radius_km: The radius, 25 km unless given.
            tiers: As for `from_file`.
            max_download_mb: The most to fetch if the area is cut from extracts. An area that needs
                more raises DownloadError with the code `large_download` and the size in `params`.
            driving: Fetch what the `car` profile needs too, which games do without.
            progress: As for `from_file`.

        Raises:
            UnknownPlace: No place has that name, or several do.
            AreaError: The circle is too large, or crosses 180 degrees of longitude.
            DownloadError: No service delivered the map.
            MapError: The area has no road.
        """
        from roadgames.geo.sources import importing

        return cls._download(
            importing.area_round(place, radius_km, progress=progress),
            tiers,
            max_download_mb,
            driving,
            progress,
        )

    @classmethod
    def from_bbox(
        cls,
        bbox: Sequence[float],
        *,
        tiers: Tiers = None,
        max_download_mb: float = USUAL_DOWNLOAD_MB,
        driving: bool = False,
        progress: Progress = no_progress,
    ) -> Self:
        """Download a box. The other arguments and the errors are those of `from_place`.

        Args:
            bbox: West, south, east and north, in degrees.
        """
        return cls._download(Area.of_box(bbox), tiers, max_download_mb, driving, progress)

    @classmethod
    def from_polygon(
        cls,
        polygon: shapely.Geometry,
        *,
        tiers: Tiers = None,
        max_download_mb: float = USUAL_DOWNLOAD_MB,
        driving: bool = False,
        progress: Progress = no_progress,
    ) -> Self:
        """Download a polygon. The other arguments and the errors are those of `from_place`.

        Args:
            polygon: A shapely Polygon or MultiPolygon in EPSG:4326.
        """
        return cls._download(Area.of_polygon(polygon), tiers, max_download_mb, driving, progress)

    @classmethod
    def from_graph(cls, graph: "networkx.Graph[Any]", *, tiers: Tiers = None) -> Self:
        """Take the roads of an osmnx graph. It has no places, so games use its junctions.

        Args:
            graph: Simplified or not, directed or not, and in any CRS.
            tiers: As for `from_file`.

        Raises:
            MapError: The graph has no coordinates, or no road that cars may use.
        """
        from roadgames.geo.sources import importing

        return cls(*importing.from_graph(graph, tiers))

    @classmethod
    def from_geodataframe(
        cls,
        roads: "geopandas.GeoDataFrame",
        places: "geopandas.GeoDataFrame | None" = None,
        class_column: str | None = None,
        tiers: Tiers = None,
    ) -> Self:
        """Take the roads of a layer of lines, such as a national road database.

        Lines join where they share a vertex, except where one passes over the other on a bridge.

        Args:
            roads: Lines in any CRS. The columns `name`, `ref`, `oneway`, `bridge`, `tunnel`,
                `layer` and OpenStreetMap's access tags are read where they exist.
            places: Points or areas in any CRS, with a column `name`. A column `place` gives their
                rank, such as `town`; without it they are villages.
            class_column: The column of road classes. Unless given, it is the one that holds the
                classes in `tiers`, or else OpenStreetMap's, as `highway` and `fclass` do.
            tiers: The tier of each of the layer's own classes, as in `{"A Road": "red"}`.

        Raises:
            MapError: There is no line, no usable CRS, or no column of classes. The last lists the
                columns and their values.
        """
        from roadgames.geo.sources import importing

        return cls(*importing.from_frames(roads, places, class_column, tiers))

    @classmethod
    def _download(
        cls, area: Area, tiers: Tiers, max_download_mb: float, driving: bool, progress: Progress
    ) -> Self:
        from roadgames.geo.sources import importing

        return cls(
            *importing.from_download(area, tiers, max_download_mb, progress, driving=driving)
        )

    @classmethod
    def load(cls, name: str) -> "Region":
        """Open a saved or shipped region. Raises UnknownRegion."""
        return cls(*default_store().load(name))

    @classmethod
    def restore(cls, name: str) -> "Region":
        """Bring back, with its fits, the region that last lost this name, or has this trash id.

        A region that has the name now goes to the trash in its turn. Raises UnknownRegion.
        """
        return cls.load(default_store().restore(name).name)

    def save(self, name: str) -> None:
        """Keep the region under `name`. One that had the name goes to the trash: see `restore`."""
        default_store().save(name, self)

    def export(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write the region for other tools, with the OpenStreetMap credit.

        An earlier export is replaced, whole or not at all.

        Args:
            path: A name that ends in `.gpkg`, `.geojson` or `.graphml`, which sets the format.
            force: Replace the file even if it is not a region that roadgames exported.

        Raises:
            FileInTheWay: Another kind of file is there, and `force` is not set.
            RoadgamesError: The name has none of those endings, or its folder does not exist.
        """
        from roadgames.geo.export.region_export import export

        export(self.content, user_path(path), force=force)

    def plot(self, ax: "Axes | None" = None, *, minor_roads: bool = True) -> "Axes":
        """Draw the roads, chief places and backdrop, as a notebook does, and return the axes.

        The axes count longitude and latitude, so a frame in EPSG:4326 can be drawn over them.

        Args:
            ax: The matplotlib axes to draw on. Without them, pyplot makes a new figure.
            minor_roads: Draw the streets and tracks too.
        """
        return plot_region(self.content, self.info, ax, minor_roads=minor_roads)

    def _repr_png_(self) -> bytes:
        return figures.png(self.plot)

    def route(
        self,
        origin: End,
        destination: End,
        *,
        profile: ProfileName = "map",
        weight: Weight | None = None,
        scale: float = USUAL_SCALE,
        via: Iterable[End] = (),
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
        language: Language = "en",
    ) -> Route:
        """Find the cheapest route between two ends.

        An end is a place's name, a `(lat, lon)`, a shapely Point in EPSG:4326 or an OSM id, of
        one of `places` or of a road's node. A road's node is that very node. Any other end joins
        the nearest spot on an open road from which the journey can be made, and `Route.warnings`
        says if that is far off.

        Args:
            origin: The end to start from.
            destination: The end to finish at.
            profile: `map` drives the games' roads, in both directions. `car` drives every road and
                ferry that a car may use, obeys their rules, and gives a time and directions.
            weight: What to keep lowest: `length` in metres, or the default, which is `time` by car
                and `points` on the map. Points are paper millimetres, times 3 on red roads, 4 on
                yellow and 5 on the others.
            scale: The map scale at which points are counted: 200 000 means 1:200 000.
            via: Ends to pass through, in order.
            avoid: Tiers to keep off, among `red`, `yellow`, `white` and `minor`. A car may also
                avoid `motorway`, `toll` and `ferry`.
            blocked: Closed roads. Each is a road's number or name, an OSM way id, an edge of
                `graph` as `(u, v)` or `(u, v, key)`, a shapely shape in EPSG:4326, or a GeoSeries
                or GeoDataFrame in any CRS.
            minor_roads: Use streets and tracks too. A car always uses streets.
            oneway: Obey one-way roads. The games do not, and a car always does.
            max_snap_m: How many metres an end may lie from the road that it joins.
            language: That of a car's directions: `en` or `fr`.

        Raises:
            UnknownPlace: No place or node has that name or id, or several places do.
            FarFromRoad: An end lies beyond `max_snap_m` from every open road.
            NoRoute: No open road joins the ends.
            MapError: The car is asked of a region that holds no driving data.
            RoadgamesError: An option is not valid, or names a road that the region lacks.
        """
        costs = make_profile(profile, weight, avoid, blocked, oneway)
        ends, limit = (origin, *list_ends(via), destination), check_amount("max_snap_m", max_snap_m)
        scale, language = check_amount("scale", scale), check_language(language)
        route: Route
        if profile == "car":
            car = self._car_router
            route = CarRoute(self, car.graph, *car.route(costs, ends, limit), scale, language)
        else:
            router = self._router(minor_roads)
            route = Route(self, router.arcs, *router.route(costs, ends, limit), scale)
        return route._asked_with(costs, minor_roads)

    def matrix(
        self,
        origins: Iterable[End] | Any,
        destinations: Iterable[End] | Any | None = None,
        *,
        profile: ProfileName = "map",
        weight: Weight | None = None,
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
        skip_far: bool = False,
    ) -> Floats:
        """Return the cost of the cheapest route from each origin to each destination.

        The options and errors are those of `route`, except that a missing route is no error.

        Args:
            origins: Ends as for `route`, a dict of them, or a GeoDataFrame or GeoSeries in any CRS.
            destinations: The same. Without them, the origins serve.
            skip_far: Give `inf` to an end that lies beyond `max_snap_m`, and log a warning that
                names it, instead of raising FarFromRoad. `far_ends` lists such ends.

        Returns:
            A NumPy array of points, seconds or metres, with a row for each origin and a column for
            each destination. It holds `inf` where there is no route.
        """
        costs = make_profile(profile, weight, avoid, blocked, oneway)
        unit, limit = cost_unit(costs.weight, scale), check_amount("max_snap_m", max_snap_m)
        goals = None if destinations is None else list_ends(destinations)
        fill = partial(self._router_for(profile, minor_roads).matrix, costs, max_snap_m=limit)
        if skip_far:
            return far_ends.matrix_without(fill, list_ends(origins), goals) / unit
        return fill(list_ends(origins), goals) / unit

    def far_ends(self, ends: Iterable[End] | Any, **options: Any) -> dict[int, FarFromRoad]:
        """Return the ends that lie too far from a road for `matrix`, whose options these are.

        Returns:
            Under the index of each, the error that it raises, with its distance in `params["km"]`.
        """
        strict: dict[str, Any] = options | {"skip_far": False}
        return far_ends.find(
            lambda some, goals: self.matrix(some, goals, **strict), list_ends(ends)
        )

    def matrix_frame(
        self,
        origins: Iterable[End] | Any,
        destinations: Iterable[End] | Any | None = None,
        **options: Any,
    ) -> "pandas.DataFrame":
        """Return `matrix`, whose arguments these are, as a pandas DataFrame.

        Its labels are the ends themselves, a dict's keys, or a frame's `name` column or index. With
        `skip_far`, its `attrs["far_ends"]` gives the kilometres from a road of each such label.
        """
        import pandas

        starts, rows = ends, columns = labelled_ends(origins)
        if destinations is not None:
            ends, columns = labelled_ends(destinations)
        frame = pandas.DataFrame(self.matrix(starts, ends, **options), rows, columns)
        if options.get("skip_far"):
            labels, far = [*rows, *columns], self.far_ends([*starts, *ends], **options)
            frame.attrs["far_ends"] = {labels[at]: error.params["km"] for at, error in far.items()}
        return frame

    def reach(
        self,
        origin: End | Iterable[End] | Any,
        budget: float,
        *,
        profile: ProfileName = "map",
        weight: Weight | None = None,
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
    ) -> "geopandas.GeoDataFrame":
        """Return the roads that can be reached within a budget, cut where it runs out.

        The options and errors are those of `route`.

        Args:
            origin: An end as for `route`, or several as for `matrix`. A road is also cut where
                another origin becomes the nearest.
            budget: Points on the map, seconds by car, or metres if `weight` is `length`.

        Returns:
            A GeoDataFrame in EPSG:4326 of `osmid`, `tier`, `length` in metres, `origin`, `cost`,
            `far_cost` and geometry. `origin` is the nearest, labelled as by `matrix_frame`. `cost`
            is from there to the nearest spot of the row, and `far_cost` to its furthest.
        """
        costs = make_profile(profile, weight, avoid, blocked, oneway)
        unit, limit = cost_unit(costs.weight, scale), check_amount("max_snap_m", max_snap_m)
        cost = check_amount("budget", budget, zero=True) * unit
        router = self._router_for(profile, minor_roads)
        ends, labels = labelled_ends(one_or_many(origin))
        spreads = (router.spread(costs, end, cost, limit) for end in ends)
        return reach_frame(router.arcs, share_out(router.arcs, spreads, cost), labels, unit)

    def isochrones(
        self,
        origin: End,
        minutes: float | Iterable[float] = USUAL_MINUTES,
        *,
        profile: Literal["car"] = "car",
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        max_snap_m: float = USUAL_SNAP_M,
    ) -> "geopandas.GeoDataFrame":
        """Return the areas that a car can reach within some times.

        The options and errors are those of `route`. Only the car has times.

        Args:
            origin: An end, as for `route`.
            minutes: One time, or up to 24.

        Returns:
            A GeoDataFrame in EPSG:4326 of `minutes`, `area_km2` and a Polygon or MultiPolygon,
            shortest time first. Each area holds those before it.
        """
        costs = make_profile(profile, "time", avoid, blocked, True)
        times, limit = check_minutes(minutes), check_amount("max_snap_m", max_snap_m)
        return self._car_router.isochrones(costs, origin, times, limit)

    def tour(
        self,
        stops: Iterable[End] | Any,
        *,
        round_trip: bool = True,
        profile: ProfileName = "car",
        weight: Weight | None = None,
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
        max_snap_m: float = USUAL_SNAP_M,
        language: Language = "en",
    ) -> Route:
        """Find the best order in which to visit some stops, beginning with the first.

        The options and errors are those of `route`, but the profile is `car` unless given.

        Args:
            stops: From 2 to 1 000 ends, as for `matrix`.
            round_trip: Return to the first stop. Otherwise finish at whichever stop is best.

        Returns:
            The route through them. Its `order` holds their indices in the order visited.
        """
        costs, ends = make_profile(profile, weight, avoid, blocked, oneway), list_ends(stops)
        scale, language = check_amount("scale", scale), check_language(language)
        limit = check_amount("max_snap_m", max_snap_m)
        check_stop_count(len(ends))
        route: Route
        if profile == "car":
            drive, order = self._car_router.tour(costs, ends, limit, round_trip=round_trip)
            route = CarRoute(self, self._car_router.graph, *drive, scale, language)
        else:
            router = self._router(minor_roads)
            order = best_order(router.matrix(costs, ends, None, limit), round_trip=round_trip)
            visits = [ends[index] for index in ([*order, 0] if round_trip else order)]
            route = Route(self, router.arcs, *router.route(costs, visits, limit), scale)
        route.order = order
        return route._asked_with(costs, minor_roads)

    def graph_for(
        self,
        *,
        profile: ProfileName = "map",
        scale: float = USUAL_SCALE,
        avoid: Iterable[str] = (),
        blocked: Iterable[Road] = (),
        minor_roads: bool = False,
        oneway: bool = False,
    ) -> "networkx.MultiDiGraph[int]":
        """Return a new graph of just the roads and directions that a route with these options has.

        The options and errors are those of `route`. The graph is like `graph`, and its edges also
        have `points`, and by car `travel_time` in seconds and `speed_kph`. No graph can hold turn
        restrictions, barriers or delays at junctions, so a car's route may differ from its paths.
        """
        costs = make_profile(profile, None, avoid, blocked, oneway)
        router = self._router_for(profile, minor_roads)
        return router.road_graph(costs, check_amount("scale", scale))

    @cached_property
    def info(self) -> RegionInfo:
        """Its hash, kilometres by tier, number of places, bounding box, source and data date."""
        if isinstance(self._provenance, RegionInfo):
            return self._provenance
        network = self.network(minor_roads=True)
        metres = np.bincount(network.tiers, network.lengths_m, minlength=len(TIERS))
        return RegionInfo(
            **self._provenance.model_dump(),
            hash=region_file.content_hash(self.content),
            car_hash=self.content.car.hash if self.content.car else None,
            terrain_hash=self.content.terrain.hash if self.content.terrain else None,
            km={tier: round(total / 1000, 3) for tier, total in zip(TIERS, metres, strict=True)},
            places=sum(place.kind in PLACE_RANKS for place in self.content.places),
            bbox=bounding_box(self.content.ways.node_units / UNITS_PER_DEGREE),
        )

    @property
    def hash(self) -> str:
        """The SHA-256 of the roads, places and backdrop, whatever the region's name or source."""
        return self.info.hash

    @cached_property
    def graph(self) -> "networkx.MultiDiGraph[int]":
        """Both directions of every main road, as a networkx graph in osmnx's conventions.

        Nodes have OSM's ids, `x` and `y`. Edges have `tier`, `length` in metres, `geometry`,
        `osmid`, `highway`, `osm_oneway`, and `name` and `ref` where they are known. For streets,
        one-way roads or the car, see `graph_for`.
        """
        from roadgames.geo.export.graph import road_graph

        return road_graph(self.network())

    @cached_property
    def roads(self) -> "geopandas.GeoDataFrame":
        """Every main road once, from junction to junction, as a GeoDataFrame in EPSG:4326.

        Its columns are `u`, `v`, `osmid`, `highway`, `name`, `ref`, `tier`, `oneway`, and `length`
        in metres.
        """
        from roadgames.geo.export.frames import road_frame

        return road_frame(self.network(), range(MINOR))

    @cached_property
    def minor_roads(self) -> "geopandas.GeoDataFrame":
        """The streets and tracks that only fine scales use, with the columns of `roads`."""
        from roadgames.geo.export.frames import road_frame

        return road_frame(self.network(minor_roads=True), [MINOR])

    @cached_property
    def places(self) -> "geopandas.GeoDataFrame":
        """The named places, most important first: a GeoDataFrame of `osmid`, `name`, `place`."""
        from roadgames.geo.export.frames import place_frame

        return place_frame(self.content.places)

    @cached_property
    def backdrop(self) -> "geopandas.GeoDataFrame":
        """Water, coast, woods, built-up areas, motorways and railways: a GeoDataFrame by `kind`."""
        from roadgames.geo.export.frames import backdrop_frame

        return backdrop_frame(self.content.backdrop)

    def network(self, *, minor_roads: bool = False) -> Network:
        """Return the roads as arrays. This is for the package's own use, and may change."""
        return network_of(self.content, minor_roads=minor_roads)

    def _router_for(self, profile: ProfileName, minor_roads: bool) -> Router | CarRouter:
        return self._car_router if profile == "car" else self._router(minor_roads)

    def _router(self, minor_roads: bool) -> Router:
        if (key := bool(minor_roads)) not in self._routers:
            router = Router(self.content, self.hash, minor_roads=key, prepare=self._prepares)
            self._routers.setdefault(key, router)
        return self._routers[key]

    @cached_property
    def _car_router(self) -> CarRouter:
        return CarRouter(self.content, prepare=self._prepares)

    def __reduce__(self) -> tuple[type[Self], tuple[Content, Provenance]]:
        # Process pools copy a region, and what the routing engine holds cannot be copied.
        return type(self), (self.content, self.info)

    def __repr__(self) -> str:
        main_km = sum(self.info.km[tier] for tier in TIERS[:MINOR])
        box = ",".join(f"{side:.2f}" for side in self.info.bbox)
        return (
            f"<Region from {self.info.source}: {main_km:,.0f} km of main road,"
            f" {self.info.places:,} places, in {box}>"
        )
