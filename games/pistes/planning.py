"""Pistes' compass away from a match: price any line, or plan a race in the fewest legs."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np
import shapely

from roadgames.games.errors import SetupError
from roadgames.games.pistes.compass import measure, whole_mm
from roadgames.games.pistes.event_table import zone_of
from roadgames.games.pistes.legs import cheapest_legs, fewest_stops, leg_points
from roadgames.games.pistes.recipe import connect
from roadgames.games.pistes.shapes import DEAREST_LEG, ZONE_FLOORS, PistesOptions
from roadgames.games.pistes.stretches import Stretches
from roadgames.games.setup import check_options
from roadgames.geo import Region, Route
from roadgames.geo.arrays import Floats
from roadgames.geo.earth import Projection
from roadgames.geo.paper.clipping import paper_projection
from roadgames.geo.routing.profile import USUAL_SCALE, check_amount
from roadgames.geo.tags import POINTS_PER_MM, TIERS, WHITE

_OFF_ROAD_MM = 1


@dataclass(frozen=True)
class Leg:
    """A line as the compass prices it."""

    stretches: tuple[tuple[str, int], ...]
    """The colour and the whole millimetres of each."""
    cost: int
    zone: int | None
    """None if it costs more than a leg may."""
    changes: int
    geometry: shapely.LineString


def measure_leg(
    region: Region,
    line: Route | shapely.LineString,
    *,
    scale: int = USUAL_SCALE,
    minor_roads: bool = False,
) -> Leg:
    """Price a route, or a line in EPSG:4326 whose points lie within 1 mm of the roads.

    The line is followed along the roads from point to point. It is not tidied as a board is.
    """
    metres_per_mm = check_amount("scale", scale) / 1000
    if not isinstance(line, Route):
        if not isinstance(line, shapely.LineString) or line.is_empty:
            raise SetupError("bad_line", "A leg is a Route or a shapely LineString.")
        first, *via, last = shapely.points(line.coords)
        off_road_m = _OFF_ROAD_MM * metres_per_mm
        line = region.route(
            first, last, via=via, weight="length", minor_roads=minor_roads, max_snap_m=off_road_m
        )
    stretches = []
    for tier, parts in groupby(line.stretches, key=lambda part: min(TIERS.index(part.tier), WHITE)):
        lonlat = shapely.get_coordinates([part.geometry for part in parts])
        needle = paper_projection((lonlat[0, 1], lonlat[0, 0]), scale)
        stretches.append((tier, whole_mm(np.hypot(*needle.flatten(lonlat).T).max())))
    return _leg(stretches, line.geometry)


def plan_legs(
    region: Region,
    start: str | tuple[float, float],
    finish: str | tuple[float, float],
    *,
    zone: int = len(ZONE_FLOORS),
    scale: int = USUAL_SCALE,
    width_mm: int | None = None,
    minor_roads: bool | None = None,
) -> list[Leg]:
    """Return the fewest legs from town to town, none above `zone`, if every roll were clear.

    The course is that of a match with these options. The search is exact, and takes seconds.
    """
    if type(zone) is not int or not 1 <= zone <= len(ZONE_FLOORS):
        raise SetupError("bad_zone", f"The zone is 1 to {len(ZONE_FLOORS)}, not {zone!r}.")
    chosen = {
        "start": start,
        "finish": finish,
        "scale": scale,
        "width_mm": width_mm,
        "minor_roads": minor_roads,
    }
    corridor, course = connect(region, check_options(PistesOptions, "pistes", chosen))
    known = Stretches(course)
    stops = fewest_stops(known, (*ZONE_FLOORS, DEAREST_LEG + 1)[zone] - 1)
    return [_cheapest(known, corridor.paper, *ends) for ends in pairwise(stops)]


def _cheapest(known: Stretches, paper: Projection, origin: int, goal: int) -> Leg:
    course, legs = known.course, cheapest_legs(known, origin)
    to_goal = [index for index, end in enumerate(legs.ends) if legs.points[end] == goal]
    points = leg_points(legs, min(to_goal, key=legs.costs.__getitem__))
    spots: Floats = course.graph.points[list(points)]
    stretches = [(part.tier, part.mm) for part in measure(course, points).stretches]
    return _leg(stretches, shapely.LineString(paper.unflatten(spots)))


def _leg(stretches: Iterable[tuple[int, int]], geometry: shapely.LineString) -> Leg:
    named = tuple((TIERS[tier], mm) for tier, mm in stretches)
    cost = sum(POINTS_PER_MM[TIERS.index(colour)] * mm for colour, mm in named)
    return Leg(
        named, cost, zone_of(cost) if cost <= DEAREST_LEG else None, len(named) - 1, geometry
    )
