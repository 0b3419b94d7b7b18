"""Checks a leg and measures it by compass (PIS-R3, R4, R7)."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from roadgames.games.errors import IllegalMove
from roadgames.games.pistes.course import Course
from roadgames.games.pistes.event_table import zone_of
from roadgames.games.pistes.shapes import DEAREST_LEG, PistesMeasure, PistesStretch
from roadgames.geo.paper.sheet import TOLERANCE_MM
from roadgames.geo.tags import POINTS_PER_MM


def whole_mm(reach: float) -> int:
    """Round a compass opening up, so that no short piece is free."""
    return math.ceil(reach - TOLERANCE_MM) or 1


def check_leg(course: Course, car: int, points: Sequence[int]) -> PistesMeasure:
    """Measure a legal leg, or refuse it with the figures that explain why."""
    _check_chain(course, car, points)
    for _, stretch in _stretches(course, points):
        if len(set(stretch)) < len(stretch):
            point = next(point for point in stretch if stretch.count(point) > 1)
            message = f"The leg passes point {point} twice on one class of road."
            raise IllegalMove("leg_repeats_point", message, point=point)
    leg = measure(course, points)
    if leg.cost > DEAREST_LEG:
        terms = " + ".join(f"{part.mm} × {POINTS_PER_MM[part.tier]}" for part in leg.stretches)
        message = f"The leg costs {terms} = {leg.cost} points, and the most is {DEAREST_LEG}."
        raise IllegalMove("leg_too_long", message, sum=terms, cost=leg.cost, max=DEAREST_LEG)
    return leg


def measure(course: Course, points: Sequence[int]) -> PistesMeasure:
    """Price a chain of steps, whatever its cost."""
    stretches = []
    for tier, stretch in _stretches(course, points):
        openings = _openings(course, stretch)
        reach = max(openings)
        stretches.append(
            PistesStretch(
                tier=tier,
                first=stretch[0],
                furthest=stretch[openings.index(reach)],
                last=stretch[-1],
                mm=whole_mm(reach),
            )
        )
    cost = sum(stretch.mm * POINTS_PER_MM[stretch.tier] for stretch in stretches)
    return PistesMeasure(
        stretches=tuple(stretches), cost=cost, zone=zone_of(cost), changes=len(stretches) - 1
    )


def steps_in_half(course: Course, points: Sequence[int]) -> int:
    """Count the steps of the longest beginning that measures at most half the leg."""
    so_far = [0.0]
    for _, stretch in _stretches(course, points):
        before, reach = so_far[-1], 0.0
        for opening in _openings(course, stretch)[1:]:
            reach = max(reach, opening)
            so_far.append(before + reach)
    return sum(length <= so_far[-1] / 2 + TOLERANCE_MM for length in so_far) - 1


def _check_chain(course: Course, car: int, points: Sequence[int]) -> None:
    if len(points) < 2:
        raise IllegalMove("leg_empty", "A leg needs at least one step. To stay put, pass.")
    last = len(course.spots) - 1
    if (outside := max(points)) > last:
        message = f"Point {outside} is outside the corridor, whose points are 0 to {last}."
        raise IllegalMove("leg_leaves_corridor", message, point=outside, last=last)
    if points[0] != car:
        message = f"The leg begins at point {points[0]}, but the car stands on {car}."
        raise IllegalMove("leg_not_from_car", message, point=points[0], car=car)
    for a, b in pairwise(points):
        if course.class_between(a, b) is None:
            gap = round(math.dist(course.spots[a], course.spots[b]), 1)
            message = f"No step of road in the corridor joins points {a} and {b}, {gap} mm apart."
            raise IllegalMove("leg_broken", message, a=a, b=b, gap=gap)
    if course.finish in points[:-1]:
        steps = len(points) - 1 - points.index(course.finish)
        message = f"The leg runs {steps} steps past the finish."
        raise IllegalMove("leg_past_finish", message, steps=steps)


def _stretches(course: Course, points: Sequence[int]) -> Iterator[tuple[int, Sequence[int]]]:
    first = 0
    for tier, steps in groupby(course.class_between(a, b) for a, b in pairwise(points)):
        if tier is None:
            raise LookupError("the points are not a chain of steps")
        last = first + len(list(steps))
        yield tier, points[first : last + 1]
        first = last


def _openings(course: Course, stretch: Sequence[int]) -> list[float]:
    return [math.dist(course.spots[stretch[0]], course.spots[point]) for point in stretch]
