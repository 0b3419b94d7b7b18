"""Chooses a board's places (ESP-R4) and makes each of them one point (ESP-R5)."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from roadgames.games.espion.shapes import START_RADIUS_MM
from roadgames.games.espion.territory import within
from roadgames.geo.arrays import Flags, Floats
from roadgames.geo.content import Place
from roadgames.geo.paper.clipping import Drawing, Stroke
from roadgames.geo.paper.sheet import TOLERANCE_MM, XY
from roadgames.geo.paper.steps import StepGraph, cut_into_steps
from roadgames.geo.tags import STAND_INS

_ENOUGH_STARTS = 8
_FURTHEST_MM = {"city": 8, "town": 4}
_FURTHEST_OTHER_MM = 3
_SPACING_AT_START_MM = 6
_SPACING_MM = 15
_PLACE_RADIUS_MM = 3


class Anchored(NamedTuple):
    """A place and the point that it stands on."""

    place: Place
    point: int


def choose_places(
    graph: StepGraph, exits: Flags, named: list[Place], spots: Floats, *, thin: bool
) -> list[Anchored]:
    """Anchor `named`, which comes in order of rank and lies at `spots` on the paper.

    Unthinned, every true place is kept and nothing stands in for one.
    """
    gaps, anchors = KDTree(graph.points).query(spots, distance_upper_bound=_FURTHEST_MM["city"] + 1)
    central = within(graph.points, (0, 0), START_RADIUS_MM)
    kept: list[Anchored] = []
    taken: list[XY] = []
    kind_so_far = ""
    for place, gap, point in zip(named, gaps.tolist(), anchors.tolist(), strict=True):
        if place.kind in STAND_INS and place.kind != kind_so_far:
            starts = sum(central[anchored.point] for anchored in kept)
            if not thin or starts >= _ENOUGH_STARTS:
                break
        kind_so_far = place.kind
        if gap > _FURTHEST_MM.get(place.kind, _FURTHEST_OTHER_MM) + TOLERANCE_MM or exits[point]:
            continue
        spacing = (_SPACING_AT_START_MM if central[point] else _SPACING_MM) if thin else 0
        x, y = graph.points[point].tolist()
        if all(math.dist((x, y), other) > spacing + TOLERANCE_MM for other in taken):
            kept.append(Anchored(place, point))
            taken.append((x, y))
    return kept


def contract_places(
    graph: StepGraph, exits: Flags, anchors: list[int]
) -> tuple[StepGraph, dict[int, int]]:
    """Merge what surrounds each anchor into it. Also give the surviving points' new numbers."""
    spots = [(x, y) for x, y in graph.points.tolist()]
    owner = {anchor: anchor for anchor in anchors}
    for anchor in anchors:
        frontier = [anchor]
        while frontier:
            for point, _ in graph.links[frontier.pop()]:
                close = math.dist(spots[point], spots[anchor]) <= _PLACE_RADIUS_MM + TOLERANCE_MM
                if close and point not in owner and not exits[point]:
                    owner[point] = anchor
                    frontier.append(point)
    merged_into = np.arange(len(spots))
    merged_into[list(owner)] = list(owner.values())
    ends = merged_into[graph.steps]
    stretched = (ends != graph.steps).any(axis=1)

    best_tier: dict[tuple[int, int], int] = {}
    for (a, b), tier in zip(np.sort(ends).tolist(), graph.tiers.tolist(), strict=True):
        if a != b:
            best_tier[a, b] = min(tier, best_tier.get((a, b), tier))
    recut = {(a, b) for a, b in np.sort(ends[stretched]).tolist()}
    strokes = [Stroke(a, b, [spots[a], spots[b]], [tier]) for (a, b), tier in best_tier.items()]
    return cut_into_steps(Drawing(strokes), whole=[pair not in recut for pair in best_tier])
