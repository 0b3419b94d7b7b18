"""Chooses the places and rules of a board whose centre, scale and roads are settled."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from roadgames.games.espion.board.laying import Survey, clip_roads, survey
from roadgames.games.espion.fit.estimate import (
    AIM,
    NO_SHIFT,
    SPACINGS,
    Shift,
    best_rules,
    predict,
    roads_cost,
)
from roadgames.games.espion.fit.measures import Measures, Rules
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region
from roadgames.geo.geometry.earth import great_circle_m

SLIGHT_SAVING = 0.3
"""A saving in cost that is not worth laying another board for."""
_EVEN, _FAIR = 0.03, 0.15
_SAVING_AFTER_GAMES = 0.8
"""Games tell less about a board with other places, so it takes more to leave an even one."""
_SAME_PLACE_M = 5


class Candidate(NamedTuple):
    """A laid board with its best rules."""

    cost: float
    settings: EspionSettings
    measures: Measures

    def imbalance(self, shift: Shift) -> float:
        """Return how far the spy's predicted share of wins is from the aim."""
        return float(abs(predict(self.measures, Rules.of(self.settings), shift).spy_wins - AIM))


class Layouts:
    """One board's roads, with their places at each spacing. It may raise BoardTooLarge."""

    def __init__(self, region: Region, settings: EspionSettings) -> None:
        self._region, self._settings = region, settings
        self._roads = clip_roads(region, settings)
        self.survey: Callable[[int], Survey] = cache(self._survey)
        self.measures: Callable[[int], Measures] = cache(
            lambda spacing: Measures.of(self.survey(spacing).territory)
        )

    def best(self, spacing: int, shift: Shift = NO_SHIFT) -> Candidate | None:
        """Search from one spacing to its neighbours for as long as that pays.

        Returns None if the board has no start at that spacing, or misses its own place.
        """
        best = latest = self._candidate(spacing, shift)
        tried = {spacing}
        while best and latest and (onward := self._promising_spacing(latest, shift)):
            if onward in tried:
                break
            tried.add(onward)
            latest = self._candidate(onward, shift)
            if latest and latest.cost < best.cost:
                best = latest
            elif best.imbalance(shift) < _FAIR:
                break  # Otherwise go on, since two spacings may stop the spy alike.
        return best

    def _promising_spacing(self, best: Candidate, shift: Shift) -> int | None:
        spacing, wanted = best.settings.place_spacing, SLIGHT_SAVING
        if shift != NO_SHIFT:
            wanted = _SAVING_AFTER_GAMES if best.imbalance(shift) < _EVEN else 0
        denser = [each for each in SPACINGS if each < spacing][-1:]
        sparser = [each for each in SPACINGS if each > spacing][:1]
        cost, onward = min(
            (best_rules(best.measures.respaced(each / spacing), (each,), shift)[1], each)
            for each in denser + sparser
        )
        return onward if cost + roads_cost(self._settings) < best.cost - wanted else None

    def _survey(self, spacing: int) -> Survey:
        settings = self._settings.model_copy(update={"place_spacing": spacing})
        return survey(self._region, settings, self._roads)

    def _candidate(self, spacing: int, shift: Shift) -> Candidate | None:
        (territory, place_ids), content = self.survey(spacing), self._region.content
        metres = great_circle_m(content.place_lonlat, np.array([self._settings.centre[::-1]]))
        own = np.flatnonzero(metres <= _SAME_PLACE_M)
        if not territory.starts or (len(own) and content.places[own[0]].osmid not in place_ids):
            return None
        measures = self.measures(spacing)
        rules, cost = best_rules(measures, (spacing,), shift)
        settings = rules.applied_to(self._settings)
        return Candidate(cost + roads_cost(settings), settings, measures)
