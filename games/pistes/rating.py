"""Rates a course by the choice of route that it offers (PIS-R13)."""

import numpy as np
from pydantic import JsonValue

from roadgames.games.fit import Proposal
from roadgames.games.pistes.course import Course
from roadgames.games.pistes.shapes import PistesBoard

_LEAST_OFF_MAIN = 0.2
_MOST_SHARED = 0.5
_DEAREST_SECOND = 1.3
_PENALTIES = (1.15, 1.3, 1.6, 2.5)

_REASONS = {
    "course_good": (
        "From {start} to {finish}, {off_main_percent}% of the cheapest route is off its main class,"
        " and a second route costs {second_percent}% more."
    ),
    "course_plain": "{start} and {finish} are connected, but with little choice of route.",
}
NO_COURSE = Proposal(
    rating="unplayable",
    estimated=False,
    code="no_course",
    reason="No two towns are far enough apart and joined by road. Try a larger area.",
)


def rate_board(board: PistesBoard) -> Proposal:
    """Rate a course that a player chose."""
    start, finish = board.places
    return rate(Course.of_board(board), start.name, finish.name)


def rate(course: Course, start: str, finish: str) -> Proposal:
    """Rate a course between the towns of these names."""
    route = course.cheapest_route(course.step_costs)
    by_class = np.bincount(course.classes[route], course.graph.lengths[route])
    off_main = 1 - by_class.max() / by_class.sum()
    params: dict[str, JsonValue] = {"start": start, "finish": finish}
    second = _second_route_ratio(course) if off_main >= _LEAST_OFF_MAIN else None
    if second is not None:
        params |= {
            "off_main_percent": round(100 * off_main),
            "second_percent": round(100 * second - 100),
        }
    code = "course_plain" if second is None else "course_good"
    return Proposal(
        rating="plain" if second is None else "good",
        estimated=False,
        reason=_REASONS[code].format(**params),
        code=code,
        params=params,
    )


def _second_route_ratio(course: Course) -> float | None:
    """Return how much dearer a truly different route is, if one is affordable."""
    first = course.cheapest_route(course.step_costs)
    for penalty in _PENALTIES:
        costs = course.step_costs.copy()
        costs[first] *= penalty
        second = course.cheapest_route(costs)
        shared = np.isin(np.unique(course.graph.steps[second]), course.graph.steps[first]).mean()
        ratio = float(course.step_costs[second].sum() / course.step_costs[first].sum())
        if shared < _MOST_SHARED and ratio <= _DEAREST_SECOND:
            return ratio
    return None
