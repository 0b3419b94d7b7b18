"""What a region holds, whatever its source."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from roadgames.geo.arrays import Floats, Ints
from roadgames.geo.earth import Projection
from roadgames.geo.model import Model

UNITS_PER_DEGREE = 10**7
"""OSM's own precision, so whole numbers hold its coordinates exactly."""


class Place(NamedTuple):
    """A named node: a place, or a stop or landmark that may stand in for one."""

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
    highways: list[str]
    names: list[str]
    refs: list[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class Content:
    """Everything that a region's hash covers."""

    ways: Ways
    places: list[Place]
    """By rank, then id; stops and landmarks come last."""
    backdrop: Mapping[str, bytes]
    """Each layer as the WKB of one geometry collection."""

    @cached_property
    def place_lonlat(self) -> Floats:
        """The longitude and latitude of each of `places`."""
        return np.array([(place.lon, place.lat) for place in self.places]).reshape(-1, 2)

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


class RegionInfo(Provenance):
    """What can be told about a region without loading it."""

    hash: str
    km: dict[str, float]
    """By tier, each road counted once."""
    places: int
    bbox: tuple[float, float, float, float]
    """West, south, east, north. West exceeds east if the region crosses 180 degrees."""
