"""Routing questions as the API takes them, and their answers, which worker processes compute."""

import math
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from roadgames.geo import Region
from roadgames.geo.geojson import frame_geojson
from roadgames.geo.model import Model
from roadgames.geo.routing.ends import parse_end
from roadgames.geo.routing.formats import RouteFeature, route_feature
from roadgames.geo.routing.profile import USUAL_SCALE
from roadgames.geo.routing.queries import USUAL_SNAP_M
from roadgames.server.settings import Settings
from roadgames.server.store.records import StoredMatch
from roadgames.server.tasks import storage

MOST_ENDS = 500
_REGIONS_KEPT = 2

_Text = Annotated[str, Field(min_length=1, max_length=200, pattern="^[^\\x00]*$")]
_END = "A place's name, a node id, or `lat,lon`."


class RoutingOptions(BaseModel):
    """What every routing question may say."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    weight: Literal["points", "length"] = "points"
    scale: int = Field(default=USUAL_SCALE, ge=1, le=10**8)
    avoid: list[Literal["red", "yellow", "white", "minor"]] = Field(default=[], max_length=4)
    block: list[_Text] = Field(
        default=[], max_length=50, description="Road numbers, names or way ids."
    )
    minor_roads: bool = False
    oneway: bool = False
    max_snap_m: float = Field(default=USUAL_SNAP_M, gt=0, le=10**7)

    def keywords(self) -> dict[str, Any]:
        """Return the options as a region's methods take them."""
        shared = self.model_dump(include=set(RoutingOptions.model_fields) - {"block"})
        return shared | {"blocked": list(map(parse_end, self.block))}


class RouteQuery(RoutingOptions):
    """Two ends, and any points between."""

    origin: _Text = Field(alias="from", description=_END)
    to: _Text = Field(description=_END)
    via: list[_Text] = Field(default=[], max_length=25)


class ReachQuery(RoutingOptions):
    """An origin, and a budget of points or metres."""

    origin: _Text = Field(alias="from", description=_END)
    budget: float = Field(ge=0, le=10**9)


class MatrixRequest(RoutingOptions):
    """Without destinations, the origins serve."""

    origins: list[_Text] = Field(max_length=MOST_ENDS)
    destinations: list[_Text] | None = Field(default=None, max_length=MOST_ENDS)


class Matrix(Model):
    """A row for each origin. A cost is null where there is no route."""

    costs: list[list[float | None]]


class FeatureCollection(Model):
    """GeoJSON."""

    type: Literal["FeatureCollection"]
    attribution: str
    features: list[dict[str, Any]]


def route(settings: Settings, region_hash: str, query: RouteQuery) -> RouteFeature:
    """Find a route."""
    origin, *via, destination = map(parse_end, [query.origin, *query.via, query.to])
    return route_feature(
        _region(settings, region_hash).route(origin, destination, via=via, **query.keywords())
    )


def matrix(settings: Settings, region_hash: str, query: MatrixRequest) -> Matrix:
    """Fill a matrix."""
    destinations = None if query.destinations is None else map(parse_end, query.destinations)
    table = _region(settings, region_hash).matrix(
        map(parse_end, query.origins), destinations, **query.keywords()
    )
    return Matrix(
        costs=[[None if math.isinf(cost) else cost for cost in row] for row in table.tolist()]
    )


def reach(settings: Settings, region_hash: str, query: ReachQuery) -> FeatureCollection:
    """Find the road within a budget."""
    roads = _region(settings, region_hash).reach(
        parse_end(query.origin), query.budget, **query.keywords()
    )
    return FeatureCollection(**frame_geojson(roads))


def export_match(settings: Settings, match: StoredMatch, seat: int | None) -> FeatureCollection:
    """Put a match on the globe, from one seat's view."""
    return FeatureCollection(**storage(settings).table(match).geojson(seat))


@lru_cache(_REGIONS_KEPT)
def _region(settings: Settings, region_hash: str) -> Region:
    return storage(settings).regions.open(region_hash)
