"""Chooses the places and rules of a board whose centre, scale and roads are settled."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from roadgames.games.espion.board.laying import Survey, bare_board, clip_roads, survey
from roadgames.games.espion.fit.costs import SPACINGS, best_rules, roads_cost
from roadgames.games.espion.fit.estimate import NO_SHIFT, Shift, respaced
from roadgames.games.espion.fit.measures import Measures
from roadgames.games.espion.fit.playtest import Playtest
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region
from roadgames.geo.geometry.earth import great_circle_m
from roadgames.geo.roads.content import Place

_SLIGHT_SAVING = 0.3
"""A saving in cost that is not worth laying another board for."""
_MOST_RESPACINGS = 3
_SAME_PLACE_M = 5


class Candidate(NamedTuple):
    """A laid board with its best rules."""

    cost: float
    settings: EspionSettings
    measures: Measures


class Layouts:
    """One board's roads, with their places at each spacing. It may raise BoardTooLarge."""

    def __init__(self, region: Region, settings: EspionSettings) -> None:
        self._region, self._settings = region, settings
        self._roads = clip_roads(region, settings)
        self.survey: Callable[[int], Survey] = cache(self._survey)
        self.measures: Callable[[int], Measures] = cache(
            lambda spacing: Measures.of(self.survey(spacing).territory)
        )
        self.playtest: Callable[[int], Playtest] = cache(self._playtest)

    def best(self, spacing: int) -> Candidate | None:
        """Lay one spacing, and then others for as long as they promise a saving."""
        if not (best := self.candidate(spacing)):
            return None
        latest, untried = best, np.array(SPACINGS)
        for _ in range(_MOST_RESPACINGS):
            untried = untried[untried != spacing]
            guessed = respaced(latest.measures, latest.settings.place_spacing, untried)
            (spacing, *_), cost = best_rules(guessed, untried)
            if cost + roads_cost(self._settings) > best.cost - _SLIGHT_SAVING:
                break
            latest = self.candidate(spacing) or latest
            best = min(best, latest, key=lambda each: each.cost)
        return best

    def candidate(self, spacing: int, shift: Shift = NO_SHIFT) -> Candidate | None:
        """Choose the rules at one spacing. None if it leaves no start, or misses its own place."""
        territory, place_ids = self.survey(spacing)
        if not territory.starts or (self._own_place and self._own_place.osmid not in place_ids):
            return None
        measures = self.measures(spacing)
        rules, cost = best_rules(measures, spacing, shift)
        settings = rules.applied_to(self._settings)
        return Candidate(cost + roads_cost(settings), settings, measures)

    @cached_property
    def _own_place(self) -> Place | None:
        content = self._region.content
        metres = great_circle_m(content.place_lonlat, np.array([self._settings.centre[::-1]]))
        here = np.flatnonzero(metres <= _SAME_PLACE_M)
        return content.places[here[0]] if len(here) else None

    def _survey(self, spacing: int) -> Survey:
        settings = self._settings.model_copy(update={"place_spacing": spacing})
        return survey(self._region, settings, self._roads)

    def _playtest(self, spacing: int) -> Playtest:
        territory = self.survey(spacing).territory
        return Playtest(bare_board(self._settings, territory), territory)
