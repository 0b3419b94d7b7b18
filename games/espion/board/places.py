"""Chooses a board's places (ESP-R4) and makes each of them one point (ESP-R5)."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from roadgames.games.espion.board.territory import within
from roadgames.games.espion.models import START_RADIUS_MM, EspionSettings
from roadgames.geo.geometry.arrays import Flags, Floats
from roadgames.geo.paper.clipping import Drawing, Stroke
from roadgames.geo.paper.sheet import TOLERANCE_MM
from roadgames.geo.paper.steps import StepGraph, cut_into_steps
from roadgames.geo.roads.content import Place
from roadgames.geo.roads.tags import MINOR, SUBSTITUTE_KINDS

_FURTHEST_MM = {"city": 8, "town": 4}
_FURTHEST_OTHER_MM = 3
_FURTHEST_CENTRAL_MM = 12
_CENTRAL_MM = 0.5
"""A place this near the centre is the one that the board was made for."""
_WIDEST_SPACING_AT_START_MM = 10
_PLACE_RADIUS_SHARE, _WIDEST_PLACE_RADIUS_MM = 0.4, 3


class Anchored(NamedTuple):
    """A place, or None for a junction that stands in for one, and the point that it stands on."""

    place: Place | None
    point: int


def choose_places(
    graph: StepGraph,
    exits: Flags,
    named: list[Place],
    spots: Floats,
    settings: EspionSettings,
) -> list[Anchored]:
    """Anchor `named`, which comes in order of rank and lies at `spots` on the paper.

    Thinned places are kept apart, and stops, landmarks and perhaps junctions fill the gaps.
    Otherwise every true place is kept and nothing stands in for one.
    """
    thin, spacing = settings.thin_places, settings.place_spacing
    tree = KDTree(graph.points)
    gaps, anchors = tree.query(spots, distance_upper_bound=_FURTHEST_CENTRAL_MM + 1)
    is_central = within(spots, (0, 0), _CENTRAL_MM)
    wanted = []
    for index in np.argsort(~is_central, kind="stable").tolist():
        place = named[index]
        furthest = _FURTHEST_MM.get(place.kind, _FURTHEST_OTHER_MM)
        furthest = _FURTHEST_CENTRAL_MM if is_central[index] else furthest
        if gaps[index] <= furthest + TOLERANCE_MM and (thin or place.kind not in SUBSTITUTE_KINDS):
            wanted.append(Anchored(place, int(anchors[index])))
    if thin and settings.named_junctions:
        wanted += [Anchored(None, point) for point in _junctions(graph)]

    at_start = within(graph.points, (0, 0), START_RADIUS_MM)
    spacings = np.where(at_start, min(spacing, _WIDEST_SPACING_AT_START_MM), spacing) * thin
    spacings = spacings + TOLERANCE_MM
    taken, kept = exits.copy(), []
    for anchored in wanted:
        if not taken[anchored.point]:
            kept.append(anchored)
            spot = graph.points[anchored.point]
            near = np.array(tree.query_ball_point(spot, spacing + TOLERANCE_MM))
            taken[near] |= np.hypot(*(graph.points[near] - spot).T) <= spacings[near]
    return kept


def _junctions(graph: StepGraph) -> list[int]:
    """List the junctions, beginning with those where the most and the largest roads meet."""
    sizes = np.repeat(1 + (MINOR - graph.tiers) / MINOR, 2)
    importance = np.bincount(graph.steps.ravel(), sizes, minlength=len(graph.points))
    ranked = np.argsort(-importance, kind="stable")
    return list(ranked[graph.degrees[ranked] > 2].tolist())


def contract_places(
    graph: StepGraph, exits: Flags, anchors: list[int], spacing: int
) -> tuple[StepGraph, dict[int, int]]:
    """Merge what surrounds each anchor into it. Also give the surviving points' new numbers."""
    spots = [(x, y) for x, y in graph.points.tolist()]
    radius = min(_PLACE_RADIUS_SHARE * spacing, _WIDEST_PLACE_RADIUS_MM)
    owner = {anchor: anchor for anchor in anchors}
    for anchor in anchors:
        frontier = [anchor]
        while frontier:
            for point, _ in graph.links[frontier.pop()]:
                close = math.dist(spots[point], spots[anchor]) <= radius + TOLERANCE_MM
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
