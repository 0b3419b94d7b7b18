"""Chooses the scale, roads and rules of a board round a spot, or in a whole region (ESP-R14).

It is a best-first search. A candidate's cost is first only its departure from print, then what
the scout's measures predict, and last what its laid board predicts. So only a few boards are laid.
"""

import heapq
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, islice, product

import numpy as np

from roadgames.games.espion.board.laying import survey
from roadgames.games.espion.fit import rating
from roadgames.games.espion.fit.costs import SPACINGS, best_rules, roads_cost
from roadgames.games.espion.fit.estimate import guess
from roadgames.games.espion.fit.layouts import Candidate, Layouts
from roadgames.games.espion.fit.measures import Measures
from roadgames.games.espion.fit.scouting import LatLon, Scout
from roadgames.games.espion.models import PRINTED_SCALES, EspionSettings
from roadgames.games.fit import Fit, Proposal, Spot
from roadgames.geo import Region
from roadgames.geo.errors import BoardTooLarge
from roadgames.geo.geometry.earth import great_circle_m
from roadgames.geo.model import Progress, no_progress
from roadgames.geo.roads.content import Place
from roadgames.geo.roads.tags import PLACE_RANKS

FIT_VERSION = 4

SCALES = (*PRINTED_SCALES, *(1000 * k for k in (160, 125, 100, 80, 60, 50, 40, 30, 25, 20, 15)))
_BOARDS_AT_A_SPOT, _BOARDS_IN_A_REGION = 4, 7
_GUESS_ERROR = 1.5
"""A board is worth laying if its guessed cost is no more than this above the best so far."""
_PLACES_TRIED = 12


class Search:
    """Searches one region."""

    def __init__(self, region: Region) -> None:
        self._region = region
        self._scout: Callable[[bool], Scout] = cache(lambda minor: Scout(region, minor_roads=minor))

    def best(
        self, centre: LatLon | None, boards: int, progress: Progress = no_progress
    ) -> Candidate | None:
        """Return the best board at a centre, or anywhere, laying at most so many."""
        laid: list[Candidate] = []
        # A board with no start does not count, within reason.
        for cost, settings in islice(self.scouted(centre, progress), 3 * boards):
            if len(laid) == boards or any(each.cost <= cost - _GUESS_ERROR for each in laid):
                break
            progress("building", 0.4 + 0.6 * len(laid) / boards)
            if candidate := self.lay(settings):
                laid.append(candidate)
        return min(laid, key=lambda candidate: candidate.cost, default=None)

    def scouted(
        self, centre: LatLon | None, progress: Progress = no_progress
    ) -> Iterator[tuple[float, EspionSettings]]:
        """Yield settings with their predicted cost, cheapest first."""
        blanks = [
            EspionSettings(centre=(0, 0), scale=scale, minor_roads=minor, named_junctions=True)
            for minor, scale in product((False, True), SCALES)
        ]
        heap: list[tuple[float, int, EspionSettings]] = []
        order = count()
        for number, blank in enumerate(sorted(blanks, key=roads_cost)):
            while heap and heap[0][0] <= roads_cost(blank):
                cost, _, settings = heapq.heappop(heap)
                yield cost, settings
            progress("scouting", 0.4 * number / len(blanks))
            scout = self._scout(blank.minor_roads)
            for spot in [centre] if centre else scout.centres(blank.scale):
                if rough := scout.measure(spot, blank.scale):
                    rules, cost = best_rules(guess(rough, SPACINGS), SPACINGS)
                    settings = rules.applied_to(blank.model_copy(update={"centre": spot}))
                    heapq.heappush(heap, (cost + roads_cost(blank), next(order), settings))
        yield from ((cost, settings) for cost, _, settings in sorted(heap))

    def lay(self, settings: EspionSettings) -> Candidate | None:
        """Lay a board and choose its rules. None if it has no start, or misses its own place."""
        try:
            return Layouts(self._region, settings).best(settings.place_spacing)
        except BoardTooLarge:
            return None

    def printed(self, centre: LatLon) -> Proposal:
        """Propose the printed rules at a centre."""
        settings = EspionSettings(centre=centre, scale=PRINTED_SCALES[0], thin_places=False)
        try:
            territory = survey(self._region, settings).territory
        except BoardTooLarge:
            return rating.unplayable("too_crowded")
        if not territory.starts:
            return rating.unplayable("no_starts")
        return rating.estimated(settings, Measures.of(territory))

    def nearest_contest(self, centre: LatLon, progress: Progress) -> rating.Alternative | None:
        """Find the nearest named place whose board is estimated to be good.

        The places tried lie ever further apart, so that a dozen of them cover a region.
        """
        content = self._region.content
        metres = great_circle_m(content.place_lonlat, np.array([centre[::-1]]))
        tried = np.array([centre[::-1]])
        for index in np.argsort(metres, kind="stable").tolist():
            place, lonlat = content.places[index], content.place_lonlat[[index]]
            is_apart = great_circle_m(tried, lonlat).min() > max(metres[index] / 2, 500)
            if place.kind in PLACE_RANKS and is_apart:
                progress("scouting", len(tried) / (_PLACES_TRIED + 1))
                spot = position_of(place)
                if (board := self.best(spot, 1)) and _proposal(board).rating == "good":
                    return rating.Alternative(place.name, spot, round(metres[index] / 1000, 1))
                if len(tried := np.vstack([tried, lonlat])) > _PLACES_TRIED:
                    break
        return None


def position_of(place: Place) -> LatLon:
    """Return a place's latitude and longitude, to about a metre."""
    return round(place.lat, 5), round(place.lon, 5)


def fit_region(region: Region, progress: Progress) -> Fit:
    """Propose the best board anywhere in a region, and the printed rules at its centre."""
    search = Search(region)
    best = search.best(None, _BOARDS_IN_A_REGION, _rising(progress, 0, 0.9))
    if best is None:
        fit = Fit(
            **rating.unplayable("no_contest").model_dump(),
            presets={"printed": rating.unplayable("no_starts")},
        )
    else:
        presets = {"printed": search.printed(best.settings.centre)}
        fit = Fit(**_proposal(best).model_dump(), presets=presets)
    progress("tuning", 1.0)
    return fit


def fit_spot(region: Region, spot: Spot, progress: Progress) -> Fit:
    """Propose the best board round a position. If it is no contest, name the nearest that is."""
    centre = EspionSettings.model_validate({**spot, "scale": 1}).centre
    search = Search(region)
    best = search.best(centre, _BOARDS_AT_A_SPOT, _rising(progress, 0, 0.7))
    proposal = _proposal(best) if best else rating.unplayable("no_way_out")
    progress("building", 0.7)
    presets = {"printed": search.printed(centre)}
    if proposal.rating != "good":
        nearest = search.nearest_contest(centre, _rising(progress, 0.75, 1))
        proposal = rating.with_alternative(proposal, nearest)
    progress("tuning", 1.0)
    return Fit(**proposal.model_dump(), presets=presets)


def _proposal(board: Candidate) -> Proposal:
    return rating.estimated(board.settings, board.measures)


def _rising(progress: Progress, start: float, end: float) -> Progress:
    """Report shares within a part of the whole, never going back."""
    most = 0.0

    def report(stage: str, done: float) -> None:
        nonlocal most
        most = max(most, done)
        progress(stage, start + (end - start) * most)

    return report
