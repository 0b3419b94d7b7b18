"""Chooses the part of a region that a board shows: an island, all that is mapped, or a disc."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from roadgames.games.carburetor.fit.rating import no_board
from roadgames.geo import Region
from roadgames.geo.geometry.earth import Projection
from roadgames.geo.geometry.shapes import Geometries, largest_first
from roadgames.geo.land.survey import Land

RADII_M = (None, 15_000, 5_000)
"""How far each extent reaches from the centre. None takes the centre's whole island or map."""
LEAST_KM2 = 5
# Land is joined across straits of up to twice this share of its width, which is about one cell.
_STRAIT = 1 / 20
_ISLAND_COAST = 0.9
_HULL_RATIO = 0.25
_HULL_POINTS = 6_000
# A square round a disc must also hold the board's ring of sea.
_REACH_IN_RADII = 1.5

Position = tuple[float, float]


class Area(NamedTuple):
    """The land to lay cells on, in metres, and the map round it."""

    land: Land
    shape: shapely.Geometry
    is_island: bool
    """Whether real sea lies all round it."""


def usual_centre(land: Land) -> Position:
    """Return a spot in the middle of a whole map's largest piece of land."""
    middle = land.islands[0].point_on_surface() if land.islands else shapely.Point(0, 0)
    return land.position(middle.x, middle.y)


def survey(region: Region, centre: Position, extent: int) -> Land:
    """Read as much of the map as an extent needs."""
    if (radius := RADII_M[extent]) is None:
        return Land.whole(region.content)
    return Land(region.content, centre, _REACH_IN_RADII * radius)


def area_round(land: Land, centre: Position, extent: int) -> Area:
    """Take the land nearest a centre, with what lies across narrow straits, or raise SetupError."""
    spot = shapely.Point(Projection(land.centre).flatten(np.array([centre[::-1]]))[0])
    ground, radius = shapely.MultiPolygon(land.islands), RADII_M[extent]
    pieces = largest_first(ground & spot.buffer(radius) if radius else ground)
    piece = min(pieces, key=spot.distance, default=shapely.Polygon())
    strait = _STRAIT * math.sqrt(piece.area)
    if not land.mapped.dwithin(spot, max(strait, 1)):
        raise no_board("off_the_map")
    if piece.is_empty:
        raise no_board("too_small", area_km2=0, least_km2=LEAST_KM2)
    near = shapely.union_all(
        shapely.buffer(shapely.simplify(pieces, strait / 4), strait, quad_segs=2)
    )
    joined = max(largest_first(near), key=lambda part: (part & piece).area)
    shape: shapely.Geometry = shapely.MultiPolygon([p for p in pieces if p.intersects(joined)])
    shore = piece.exterior & land.sea.buffer(strait / 10, quad_segs=1)
    is_island = shore.length >= _ISLAND_COAST * piece.exterior.length
    if not is_island:
        shape &= _close_hull(land).buffer(strait / 2)
    if shape.area < LEAST_KM2 * 1e6:
        raise no_board("too_small", area_km2=math.floor(shape.area / 1e6), least_km2=LEAST_KM2)
    return Area(land, shape, is_island)


def subdivided(lines: Geometries, step_m: float) -> Geometries:
    """Give lines a corner at least every step. A small loop may have shrunk to nothing: drop it."""
    return np.asarray(shapely.segmentize(lines[shapely.length(lines) > 0], step_m))


def _close_hull(land: Land) -> shapely.Geometry:
    """Outline the roads, coast and named spots. It follows a border better than `land.mapped`."""
    lines = subdivided(np.concatenate([land.roads(), land.coast]), land.reach_m / 50)
    spots = shapely.get_coordinates(lines)
    named = np.array([(site.x, site.y) for site in land.places + land.features]).reshape(-1, 2)
    sample = np.vstack([spots[:: len(spots) // _HULL_POINTS + 1], named])
    return shapely.concave_hull(shapely.multipoints(sample), ratio=_HULL_RATIO)
