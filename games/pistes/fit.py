"""Proposes a course on any region (PIS-R13)."""

from itertools import combinations

import numpy as np
from pydantic import JsonValue

from roadgames.games.fit import Fit, Proposal
from roadgames.games.pistes import rating
from roadgames.games.pistes.corridor import Corridor
from roadgames.games.pistes.recipe import SCALES
from roadgames.geo import Region
from roadgames.geo.content import Place
from roadgames.geo.earth import great_circle_m
from roadgames.geo.errors import BoardTooLarge
from roadgames.geo.junctions import with_junctions
from roadgames.geo.model import Progress
from roadgames.geo.place_search import places_named
from roadgames.geo.tags import JUNCTION, PLACE_RANKS

FIT_VERSION = 1

_TOWNS = 40
_PAIRS_PER_SCALE = 20
_SHORTEST_MM, _LONGEST_MM = 280, 400


def fit_region(region: Region, progress: Progress) -> Fit:
    """Look for a course between towns, and failing that between any named spots."""
    towns = [place for place in region.content.places if _rank(place) <= PLACE_RANKS["hamlet"]]
    lesser = [place for place in region.content.places if place.kind in PLACE_RANKS]
    proposal = _best_course(region, towns[:_TOWNS], progress)
    if proposal is None and lesser[:_TOWNS] != towns[:_TOWNS]:
        proposal = _best_course(region, lesser[:_TOWNS], progress)
    if proposal is None:
        junctions = [p for p in with_junctions(region.content).places if p.kind == JUNCTION]
        proposal = _best_course(region, junctions[:_TOWNS], progress)
    return Fit(**(proposal or rating.NO_COURSE).model_dump())


def _best_course(region: Region, towns: list[Place], progress: Progress) -> Proposal | None:
    """Take the longest good course at the first scale that has one, else the first plain one."""
    pairs = _pairs(towns)
    first_plain = None
    for done, scale in enumerate(SCALES):
        spanning = [pair for pair in pairs if _SHORTEST_MM <= pair[2] * 1000 / scale <= _LONGEST_MM]
        corridors = [
            Corridor(start, finish, scale) for start, finish, _ in spanning[:_PAIRS_PER_SCALE]
        ]
        rated: dict[Corridor, Proposal | None] = {}
        for corridor in sorted(corridors, key=lambda corridor: -corridor.apart_mm):
            progress("building", (done + len(rated) / len(corridors)) / len(SCALES))
            rated[corridor] = proposal = propose(region, corridor)
            if proposal and proposal.rating == "good":
                return proposal
        first_plain = first_plain or next(filter(None, map(rated.get, corridors)), None)
    return first_plain


def propose(region: Region, corridor: Corridor) -> Proposal | None:
    """Rate a corridor and give the options that lay it, unless it does not connect."""
    try:
        course = corridor.course(region)
    except BoardTooLarge:
        return None
    if course is None:
        return None
    start, finish = corridor.start, corridor.finish
    options = {
        "start": _town(region, start),
        "finish": _town(region, finish),
        "scale": corridor.scale,
    }
    return rating.rate(course, start.name, finish.name).model_copy(update={"options": options})


def _rank(place: Place) -> int:
    return PLACE_RANKS.get(place.kind, len(PLACE_RANKS))


def _pairs(towns: list[Place]) -> list[tuple[Place, Place, float]]:
    """List pairs of towns with the metres between them, best ranks first."""
    pairs = sorted(combinations(towns, 2), key=lambda pair: sum(map(_rank, pair)))
    ends = np.array([[(town.lon, town.lat) for town in pair] for pair in pairs]).reshape(-1, 2, 2)
    metres = great_circle_m(ends[:, 0], ends[:, 1]).tolist()
    return [(start, finish, apart) for (start, finish), apart in zip(pairs, metres, strict=True)]


def _town(region: Region, place: Place) -> JsonValue:
    return (
        place.name
        if places_named(with_junctions(region.content), place.name) == [place]
        else [place.lat, place.lon]
    )
