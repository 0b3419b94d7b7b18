"""What a region holds, whatever its source."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from roadgames.geo.files.array_cache import ArrayCache
from roadgames.geo.geometry.arrays import Floats, Ints
from roadgames.geo.geometry.earth import Projection
from roadgames.geo.model import Model
from roadgames.geo.roads.car_data import PackedCarData
from roadgames.geo.roads.import_warnings import CodedWarning
from roadgames.geo.roads.terrain import Terrain

UNITS_PER_DEGREE = 10**7
"""OSM's own precision, so whole numbers hold its coordinates exactly."""


class Place(NamedTuple):
    """A named node: a place, or a stop or landmark that may be a substitute for one."""

    osmid: int
    name: str
    kind: str
    lon: float
    lat: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Ways:
    """Every road, as OSM ways in order of id. A way with a gap appears once for each part."""

    node_ids: Ints
    """In ascending order."""
    node_units: Ints
    """Longitude and latitude of each node."""
    starts: Ints
    """Way `i` runs over `nodes[starts[i]:starts[i + 1]]`."""
    nodes: Ints
    osmids: Ints
    tiers: Ints
    oneways: Ints
    """1 where traffic only follows the way, -1 where it only opposes it, else 0."""
    highways: list[str]
    names: list[str]
    """Where a way merges several, as an osmnx edge may, their names are joined by semicolons."""
    refs: list[str]
    merged_osmids: Sequence[Sequence[int]] = field(default_factory=list)
    """Pairs of a way's index and the id of a further OSM way that it merges."""
    cache: ArrayCache = field(default_factory=ArrayCache)
    """Where the arrays that are made from these ways are kept between processes."""

    def merged_osmid_texts(self) -> dict[int, str]:
        """Return the further ids of each way that has some, joined by semicolons, by its index."""
        ids = defaultdict(list)
        for way, osmid in self.merged_osmids:
            ids[way].append(str(osmid))
        return {way: ";".join(texts) for way, texts in ids.items()}


@dataclass(frozen=True, eq=False, kw_only=True)
class Content:
    """A region's roads, places and backdrop, which its hash covers, and what it does not."""

    ways: Ways
    places: list[Place]
    """By rank, then id; stops and landmarks come last."""
    backdrop: Mapping[str, bytes]
    """Each layer as the WKB of one geometry collection."""
    car: PackedCarData | None = None
    """None in a region of format 1, and in a download that was made only for games."""
    terrain: Terrain | None = None
    """None in a region of format 1, and where the map has none."""

    @cached_property
    def place_lonlat(self) -> Floats:
        """The longitude and latitude of each of `places`."""
        return np.array([(place.lon, place.lat) for place in self.places]).reshape(-1, 2)

    @cached_property
    def place_of_osmid(self) -> dict[int, Place]:
        """Each of `places` under its id."""
        return {place.osmid: place for place in self.places}

    def places_near(self, projection: Projection, distance: float) -> tuple[list[Place], Floats]:
        """Return the places within `distance` of a projection's centre, and where they lie."""
        near = np.flatnonzero(projection.may_reach(np.tile(self.place_lonlat, 2), distance))
        spots = projection.flatten(self.place_lonlat[near])
        inside = np.hypot(*spots.T) <= distance
        return [self.places[index] for index in near[inside]], spots[inside]


class Provenance(Model):
    """Where a region came from."""

    source: str
    data_date: str | None
    """The day of the newest data, where the source tells."""
    tiers: dict[str, str]
    """The tier that each OSM `highway` class was given."""
    warnings: tuple[str, ...] = ()
    """What the import left out or could not tell, in English."""
    coded_warnings: tuple[CodedWarning, ...] = ()
    """The same as codes with parameters. A region that version 0.1.0 stored has none."""


class RegionInfo(Provenance):
    """A region's provenance and totals, which can be read without loading its roads."""

    hash: str
    car_hash: str | None = None
    """Identifies what only driving uses. Without it the region has no `car` profile."""
    terrain_hash: str | None = None
    """Identifies the fields, heaths, peaks and so on that only the tabletop games use."""
    km: dict[str, float]
    """By tier, each road counted once."""
    places: int
    bbox: tuple[float, float, float, float]
    """West, south, east, north. West exceeds east if the region crosses 180 degrees."""

    @property
    def file_hash(self) -> str:
        """What a store keeps the region's file under. It covers the car's data and terrain."""
        hashes = [self.hash, *filter(None, (self.car_hash, self.terrain_hash))]
        return hashlib.sha256("/".join(hashes).encode()).hexdigest() if hashes[1:] else self.hash
