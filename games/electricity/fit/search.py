"""Finds the layout that makes the best board round a centre, and a centre in a whole region."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

import numpy as np
import shapely

from roadgames.games.electricity.fit import rating
from roadgames.games.electricity.fit.lattice import cell_spots
from roadgames.games.electricity.fit.laying import (
    FEWEST_REAL_OBSTACLES,
    Plan,
    draw_board,
    plan_board,
)
from roadgames.games.electricity.fit.layouts import (
    SIZE,
    SPARE_OBSTACLES,
    WIDTHS_KM,
    Layout,
    framings,
    land_for,
)
from roadgames.games.electricity.fit.obstacles import real_patches
from roadgames.games.fit import Fit
from roadgames.geo import Region
from roadgames.geo.geometry.arrays import Flags
from roadgames.geo.land.survey import Cover, Land
from roadgames.geo.model import Progress
from roadgames.geo.roads.tags import MINOR

FIT_VERSION = 1

_LEAST_ROOM = 0.6
"""The share of the lattice that must be on mapped land."""
_MOST_FRAMINGS = 6
_FRAMINGS_OF_A_WIDTH = 2
_MOST_PLANS = 3
_GOOD_LOOKS = 1.5
_CHIEF_PLACES = 2
_NEAR_MIDDLE_M = 12_000
_COVER_GROUPS: tuple[tuple[Cover, ...], ...] = (
    ("water", "airport"),
    ("built", "field"),
    ("wood", "heath", "reserve"),
)


def fit_land(region: Region, centre: tuple[float, float] | None, progress: Progress) -> Fit:
    """Propose a board round a position or, for None, round the region's middle or a chief town."""
    refusals: dict[tuple[float, float], Fit] = {}

    def report(stage: str, share: float) -> None:
        # Each centre takes half of what is left, since the first nearly always serves.
        progress(stage, 1 - (1 - share / 2) / 2 ** len(refusals))

    for each in [centre] if centre else _centres(region):
        if each not in refusals:
            if (fit := _fit_centre(region, each, report)).rating != "unplayable":
                return fit
            refusals[each] = fit
    return next(iter(refusals.values()))


def _centres(region: Region) -> Iterator[tuple[float, float]]:
    """Yield a town near the middle, the middle, the chief places, and the thick of the roads."""
    land = Land.whole(region.content)
    towns = (each for each in land.places if each.kind in ("city", "town"))
    if town := next((each for each in towns if np.hypot(each.x, each.y) < _NEAR_MIDDLE_M), None):
        yield land.position(town.x, town.y)
    if land.islands and shapely.contains_xy(land.islands[0], 0, 0):
        yield land.centre
    yield from (land.position(place.x, place.y) for place in land.places[:_CHIEF_PLACES])
    roads = shapely.get_coordinates(land.roads(MINOR))
    yield land.position(*roads[np.hypot(*(roads - np.median(roads, axis=0)).T).argmin()])


def _fit_centre(region: Region, centre: tuple[float, float], progress: Progress) -> Fit:
    land_of = cache(partial(land_for, region.content, centre))
    merits = _merits(land_of(max(WIDTHS_KM) * 0.8))
    if not merits:
        return rating.refusal("too_little_land")
    chosen, widths = [], Counter[float]()
    for layout in sorted(merits, key=merits.__getitem__, reverse=True):
        widths[layout.width_km] += 1
        if widths[layout.width_km] <= _FRAMINGS_OF_A_WIDTH:
            chosen.append(layout)
    chosen = chosen[:_MOST_FRAMINGS]
    attempts = [
        *(each._replace(seed=seed) for each in chosen[:2] for seed in range(2)),
        *chosen[2:],
        *(each._replace(runs_left=not each.runs_left) for each in chosen[:2]),
        *(each._replace(spare_obstacles=spare) for spare in SPARE_OBSTACLES[1:] for each in chosen),
    ]
    plans: dict[Layout, Plan] = {}
    for number, layout in enumerate(attempts):
        if len(plans) == _MOST_PLANS or (plans and layout.spare_obstacles):
            break
        progress("tuning", number / len(attempts))
        if plan := plan_board(land_of(layout.width_km), layout):
            plans[layout] = plan
            if plan.faults_of_looks <= _GOOD_LOOKS:
                break
    if plans:
        best = min(plans, key=lambda each: plans[each].faults_of_looks)
        proposal = rating.estimate(draw_board(land_of(best.width_km), best, plans[best]))
        options = {"centre": list(centre), "layout": best.number}
        return Fit(**proposal.model_dump() | {"options": options})
    most = max(len(real_patches(land_of(each.width_km), each.window())) for each in chosen)
    return rating.refusal("too_few_features" if most < FEWEST_REAL_OBSTACLES else "no_fair_routes")


def _merits(land: Land) -> dict[Layout, float]:
    """Score each framing that has room, by the land at its lattice's points."""
    layouts = [layout for width in WIDTHS_KM for layout in framings(width)]
    windows = [layout.window() for layout in layouts]
    cells = cell_spots(runs_left=False)
    x, y = np.array([window.spots_on_land(cells) for window in windows]).transpose(2, 0, 1)

    def covered(*kinds: Cover) -> Flags:
        inside = [shapely.contains_xy(land.cover(kind), x, y) for kind in kinds]
        return np.asarray(np.any(inside, axis=0))

    room = (covered("mapped") & ~covered("sea")).mean(axis=1)
    groups = np.array([covered(*kinds).mean(axis=1) for kinds in _COVER_GROUPS])
    variety = np.minimum(groups / 0.03, 1).mean(axis=0)
    crowding = np.maximum(groups.sum(axis=0) - 0.45, 0)
    shows_coast = covered("sea").mean(axis=1) > 0.03
    of_land = 4 * np.minimum(room, 0.85) + variety - 2 * crowding + 0.2 * shows_coast
    places = [each for each in land.places if each.kind in ("city", "town", "village")]
    spots = np.array([(each.x, each.y) for each in places]).reshape(-1, 2)
    is_town = np.array([each.kind != "village" for each in places], dtype=bool)
    merits = {}
    for index in np.flatnonzero(room >= _LEAST_ROOM):
        layout = layouts[index]
        across, down = (windows[index].spots_on_board(spots) / SIZE - 0.5).T
        is_shown = (np.abs(across) < 0.5) & (np.abs(down) < 0.42)
        at_ends = across[is_shown & is_town & (np.abs(np.abs(across) - 0.39) < 0.08)]
        # The power runs towards the chief town, or else towards most of the villages.
        runs_left = (at_ends[0] if len(at_ends) else across[is_shown].sum()) < 0
        merits[layout._replace(runs_left=bool(runs_left))] = (
            of_land[index]
            + min(is_shown.sum(), 6) / 6
            + 0.8 * bool(len(at_ends))
            - 0.08 * WIDTHS_KM.index(layout.width_km)
            - 1.1 * bool(layout.turn)
            - abs(layout.turn) / 300
            - np.hypot(*layout.shift) / 900
        )
    return merits
