"""Tells sea from land by a coastline, which may be broken, cut short or missing.

OpenStreetMap draws a coast with the sea on its right. Gaps are bridged, and ends where the data
stops are led away from the map, so that the lines divide the plane. Each part then takes the side
that most of its coast gives it.
"""

import numpy as np
import shapely

from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.geometry.shapes import Geometries, parts

_MOST_LOOSE_ENDS = 1_000
_SIDE_M = 0.05
_MOST_ROADS_AT_SEA = 0.2
"""The share of a map's road nodes beyond which a part is land, whatever its coast says."""


def find_sea(
    coast: Geometries, mapped: shapely.Geometry, on_roads: Floats, reach_m: float
) -> shapely.Geometry:
    """Return the sea, as far as `reach_m` east, west, north and south of the origin.

    Args:
        coast: Lines in metres, each merged with those that continue it.
        mapped: The convex hull of the map's data.
        on_roads: Rows of x and y, spread over the map's roads.
    """
    if not len(coast):
        return shapely.Polygon()
    edge = max(reach_m, *np.abs(shapely.total_bounds(coast))) + 1
    frame = shapely.box(-edge, -edge, edge, edge)
    loose = coast[~shapely.is_closed(coast)]
    longest = loose[np.argsort(-shapely.length(loose), kind="stable")[:_MOST_LOOSE_ENDS]]
    outlines = shapely.union_all([*coast, *_closures(longest, mapped, 4 * edge), frame.exterior])
    faces = parts(shapely.polygonize([outlines]), "Polygon")

    def sums(spots: Floats, weights: Floats) -> Floats:
        face, spot = shapely.STRtree(shapely.points(spots)).query(faces, "contains")
        return np.bincount(face, weights[spot], len(faces)).astype(float)

    corners, owner = shapely.get_coordinates(coast, return_index=True)
    is_hop = (owner[:-1] == owner[1:]) & np.diff(corners, axis=0).any(axis=1)
    first, second = corners[:-1][is_hop], corners[1:][is_hop]
    lengths, middles = np.hypot(*(second - first).T), (first + second) / 2
    rightward = (second - first)[:, ::-1] * [_SIDE_M, -_SIDE_M] / lengths[:, None]
    is_sea = sums(middles + rightward, lengths) > 2 * sums(middles - rightward, lengths)
    is_sea &= sums(on_roads, np.ones(len(on_roads))) <= _MOST_ROADS_AT_SEA * len(on_roads)
    return shapely.union_all(faces[is_sea])


def _closures(lines: Geometries, mapped: shapely.Geometry, far: float) -> list[shapely.LineString]:
    """Join each end to a start that is nearer than the map's edge, or else lead it off the map."""
    tips = shapely.get_point(np.tile(lines, 2), np.repeat([-1, 0], len(lines)))
    spots, count = shapely.get_coordinates(tips), len(lines)
    exits = shapely.get_coordinates(shapely.shortest_line(tips, mapped.boundary))[1::2]
    to_edge = np.hypot(*(exits - spots).T)
    gaps = np.linalg.norm(spots[:count, None] - spots[None, count:], axis=2)
    # Ends that all but meet are joined even on the edge, as is a coast that is cut at 180 degrees.
    worth = (
        gaps <= to_edge[:count, None] + to_edge[None, count:] + shapely.length(lines)[:, None] / 20
    )
    closures, free = [], set(range(2 * count))
    for end, start in sorted(np.argwhere(worth).tolist(), key=lambda pair: gaps[*pair]):
        if {end, count + start} <= free:
            free -= {end, count + start}
            closures.append(shapely.LineString([spots[end], spots[count + start]]))
    middle = shapely.get_coordinates(mapped.centroid)[0]
    for tip in sorted(free):
        away = (exits[tip] - middle) / (np.hypot(*(exits[tip] - middle)) or 1)
        closures.append(shapely.LineString([spots[tip], exits[tip], exits[tip] + far * away]))
    return closures
