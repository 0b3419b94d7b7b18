"""The real map of one area, the same for every game."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import shapely

from roadgames.geo import region_file
from roadgames.geo.area import Area
from roadgames.geo.content import UNITS_PER_DEGREE, Content, Provenance, RegionInfo
from roadgames.geo.earth import bounding_box
from roadgames.geo.errors import AreaError
from roadgames.geo.home import user_path
from roadgames.geo.model import Progress, no_progress
from roadgames.geo.network import Network
from roadgames.geo.routing.queries import RoutingQueries
from roadgames.geo.tags import MINOR, PLACE_RANKS, TIERS, WHITE, Tiers

if TYPE_CHECKING:
    import geopandas
    import networkx


class Region(RoutingQueries):
    """Roads in three tiers, minor roads, named places and a backdrop.

    Make one with `load` or a `from_` method, whose `tiers` moves OSM `highway` classes to other
    tiers. A region never changes: editing its `graph` or its frames affects no game played on it.
    """

    def __init__(self, content: Content, provenance: Provenance) -> None:
        super().__init__()
        self.content = content
        self._provenance = provenance
        self._networks: dict[bool, Network] = {}

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        *,
        bbox: Sequence[float] | None = None,
        place: str | tuple[float, float] | None = None,
        radius_km: float | None = None,
        tiers: Tiers = None,
        progress: Progress = no_progress,
    ) -> Self:
        """Read OSM PBF or XML, Overpass JSON, or osmnx's GraphML or GeoPackage, packed or not.

        `bbox`, or `place` with `radius_km`, keeps only that area. Raises MapError.
        """
        from roadgames.geo import importing

        file, area = user_path(path), None
        if (bbox is not None and place is not None) or (place is None and radius_km is not None):
            raise AreaError("two_areas", "Give either a box, or a place with an optional radius.")
        if bbox is not None:
            area = Area.of_box(bbox)
        elif place is not None:
            area = importing.area_round(place, radius_km, file)
        return cls(*importing.from_file(file, file.name or str(file), area, tiers, progress))

    @classmethod
    def from_place(
        cls,
        place: str | tuple[float, float],
        radius_km: float | None = None,
        *,
        tiers: Tiers = None,
        progress: Progress = no_progress,
    ) -> Self:
        """Download the circle, 25 km in radius by default, round a name or a `(lat, lon)`."""
        from roadgames.geo import importing

        return cls._download(importing.area_round(place, radius_km), tiers, progress)

    @classmethod
    def from_bbox(
        cls, bbox: Sequence[float], *, tiers: Tiers = None, progress: Progress = no_progress
    ) -> Self:
        """Download a box: west, south, east, north."""
        return cls._download(Area.of_box(bbox), tiers, progress)

    @classmethod
    def from_polygon(
        cls, polygon: shapely.Geometry, *, tiers: Tiers = None, progress: Progress = no_progress
    ) -> Self:
        """Download a shapely polygon or multipolygon in EPSG:4326."""
        return cls._download(Area.of_polygon(polygon), tiers, progress)

    @classmethod
    def from_graph(cls, graph: "networkx.Graph[Any]", *, tiers: Tiers = None) -> Self:
        """Take the roads of an osmnx graph. Junctions stand in for its places."""
        from roadgames.geo import importing

        return cls(*importing.from_graph(graph, tiers))

    @classmethod
    def _download(cls, area: Area, tiers: Tiers, progress: Progress) -> Self:
        from roadgames.geo import importing

        return cls(*importing.from_download(area, tiers, progress))

    @classmethod
    def load(cls, name: str) -> "Region":
        """Open a saved or shipped region. Raises UnknownRegion."""
        from roadgames.geo.store import default_store

        return default_store().load(name)

    def save(self, name: str) -> None:
        """Keep the region under `name` in `ROADGAMES_HOME`, replacing any of that name."""
        from roadgames.geo.store import default_store

        default_store().save(name, self)

    def export(self, path: str | PathLike[str]) -> None:
        """Write a `.gpkg`, `.geojson` or `.graphml` file, with the ODbL credit."""
        from roadgames.geo.export import export

        export(self, user_path(path))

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
            km={tier: round(total / 1000, 3) for tier, total in zip(TIERS, metres, strict=True)},
            places=sum(place.kind in PLACE_RANKS for place in self.content.places),
            bbox=bounding_box(self.content.ways.node_units / UNITS_PER_DEGREE),
        )

    @property
    def hash(self) -> str:
        """Identifies the content, whatever the region's name or source."""
        return self.info.hash

    @cached_property
    def graph(self) -> "networkx.MultiDiGraph[int]":
        """Both directions of every main road, in osmnx's conventions."""
        from roadgames.geo.graph import road_graph

        return road_graph(self.network())

    @cached_property
    def roads(self) -> "geopandas.GeoDataFrame":
        """Every main road once, from junction to junction."""
        from roadgames.geo.frames import road_frame

        return road_frame(self.network(), range(MINOR))

    @cached_property
    def minor_roads(self) -> "geopandas.GeoDataFrame":
        """The streets and tracks that only fine scales use."""
        from roadgames.geo.frames import road_frame

        return road_frame(self.network(minor_roads=True), [MINOR])

    @cached_property
    def places(self) -> "geopandas.GeoDataFrame":
        """The named places, most important first."""
        from roadgames.geo.frames import place_frame

        return place_frame(self.content.places)

    @cached_property
    def backdrop(self) -> "geopandas.GeoDataFrame":
        """Water, coast, woods, built-up areas, motorways and railways, by `kind`."""
        from roadgames.geo.frames import backdrop_frame

        return backdrop_frame(self.content.backdrop)

    def network(self, *, minor_roads: bool = False) -> Network:
        """Return the roads as arrays. This is for the package's own use, and may change."""
        if minor_roads not in self._networks:
            last_tier = MINOR if minor_roads else WHITE
            self._networks[minor_roads] = Network(self.content.ways, last_tier)
        return self._networks[minor_roads]

    def __reduce__(self) -> tuple[type[Self], tuple[Content, Provenance]]:
        # Process pools copy a region, and what the routing engine holds cannot be copied.
        return type(self), (self.content, self.info)

    def __repr__(self) -> str:
        main_km = sum(self.info.km[tier] for tier in TIERS[:MINOR])
        return f"<Region {self.info.source}: {main_km:.0f} km of road, {self.info.places} places>"
