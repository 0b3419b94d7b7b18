"""Corrects a fit by bot games, and then rates it on other games (ESP-R15)."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import count

from roadgames.games.engine.series import wilson_interval
from roadgames.games.espion.fit import rating
from roadgames.games.espion.fit.correction import Series, correction
from roadgames.games.espion.fit.costs import AIM, SPACINGS
from roadgames.games.espion.fit.estimate import NO_SHIFT, Prediction, Shift, predict
from roadgames.games.espion.fit.layouts import Layouts
from roadgames.games.espion.fit.measures import Measures, Rules
from roadgames.games.espion.fit.rating import NO_GAMES, Tally
from roadgames.games.espion.fit.search import Search
from roadgames.games.espion.models import EspionSettings
from roadgames.games.fit import DEFAULT_PRESET, Fit, Proposal
from roadgames.geo import Region
from roadgames.geo.model import Progress, no_progress

RATING_GAMES = 100
_BATCH = 20
_FEWEST_TUNING_BATCHES, _MOST_TUNING_BATCHES = 4, 10
_NEAR_AIM, _FEW_EARLY, _ENOUGH_TURNS = 0.07, 0.10, 8.5
"""A board that is predicted within these is left as it is."""
_SPACINGS_EITHER_WAY = 2
_UNTRIED_COST = 1.5
"""Games tell less about other places, so a spacing that has had none must promise this saving."""


class Trials:
    """Bot games on one board's roads. `effort` scales how many are played."""

    def __init__(
        self,
        region: Region,
        settings: EspionSettings,
        effort: float = 1,
        count_game: Callable[[], None] = lambda: None,
    ) -> None:
        self._layouts = Layouts(region, settings)
        self._effort, self._count_game = effort, count_game
        self._tuning_games: dict[EspionSettings, Tally] = {}
        """In the order that they were last played."""

    def play(self, settings: EspionSettings, purpose: str, first: int, games: int) -> Tally:
        """Play some games of the series whose seeds are named after `purpose`."""

        def seeds() -> Iterator[str]:
            for number in range(first, first + games):
                yield f"{purpose}/{number}"
                self._count_game()

        return Tally.of(self._layouts.playtest(settings.place_spacing).games(settings, seeds()))

    def tune(self, settings: EspionSettings) -> EspionSettings:
        """Return the places and rules that games on this board show to be best.

        After each batch, all the games so far correct the estimate by a shift.
        The settings change only if the corrected estimate finds them off the aim.
        """
        batch, settled = max(1, round(_BATCH * self._effort)), 0
        for number in range(_MOST_TUNING_BATCHES):
            tally = self.play(settings, "tuning", number * batch, batch)
            self._tuning_games[settings] = tally.plus(self._tuning_games.pop(settings, NO_GAMES))
            shift = self._correction(Rules.of(settings))
            spy_wins, early, turns, *_ = self._predict(settings, shift)
            # After few games, only a large error is believed.
            doubt = (_FEWEST_TUNING_BATCHES / min(number + 1, _FEWEST_TUNING_BATCHES)) ** 0.5
            is_uneven = abs(spy_wins - AIM) > doubt * _NEAR_AIM
            is_off = is_uneven or early > doubt * _FEW_EARLY or turns < _ENOUGH_TURNS
            if is_off and (better := self._best_by_games(settings)) != settings:
                settings, settled = better, 0
            elif (settled := settled + 1) >= _FEWEST_TUNING_BATCHES:
                break
        return settings

    def rate(self, settings: EspionSettings) -> Proposal:
        """Rate a board on games that chose nothing. It stops early only if clearly lopsided."""
        games, tally = max(1, round(RATING_GAMES * self._effort)), NO_GAMES
        while tally.games < games and not _is_surely_lopsided(tally):
            more = self.play(settings, "rating", tally.games, min(_BATCH, games - tally.games))
            tally = tally.plus(more)
        return rating.measured(settings, tally, self._measures(settings).seal)

    def rate_by_tuning(self, settings: EspionSettings) -> Proposal:
        """Rate a board that tuning left behind, by the games that were played on it."""
        tally = self._tuning_games[settings]
        return rating.measured(settings, tally, self._measures(settings).seal)

    def _best_by_games(self, settings: EspionSettings) -> EspionSettings:
        """Choose among the spacings near this one, each with its own correction."""
        index = bisect_left(SPACINGS, settings.place_spacing)
        near = SPACINGS[max(index - _SPACINGS_EITHER_WAY, 0) : index + _SPACINGS_EITHER_WAY + 1]
        latest = {each.place_spacing: Rules.of(each) for each in self._tuning_games}
        costs = {}
        for spacing in {*near, *latest}:
            rules = latest.get(spacing, Rules.of(settings)._replace(spacing=spacing))
            if candidate := self._layouts.candidate(spacing, self._correction(rules)):
                costs[candidate.settings] = candidate.cost + _UNTRIED_COST * (spacing not in latest)
        return min(costs, key=costs.__getitem__, default=settings)

    def _correction(self, rules: Rules) -> Shift:
        tallies = self._tuning_games.items()
        played = [Series(Rules.of(each), self._predict(each), tally) for each, tally in tallies]
        return correction(played, rules)

    def _predict(self, settings: EspionSettings, shift: Shift = NO_SHIFT) -> Prediction:
        return predict(self._measures(settings), Rules.of(settings), shift)

    def _measures(self, settings: EspionSettings) -> Measures:
        return self._layouts.measures(settings.place_spacing)


def measure_fit(region: Region, fit: Fit, progress: Progress, effort: float) -> Fit:
    """Replace every estimate in a fit. Only the default board may be changed."""
    most = effort * (_BATCH * (_MOST_TUNING_BATCHES + len(fit.presets)) + RATING_GAMES)
    played = count(1)

    def trials(proposal: Proposal) -> tuple[Trials, EspionSettings]:
        settings = EspionSettings.model_validate(proposal.options)
        return Trials(region, settings, effort, count_game), settings

    def count_game() -> None:
        progress("playing", min(next(played) / most, 0.99))

    progress("playing", 0)
    best, earlier = fit.proposals()[DEFAULT_PRESET], fit.earlier
    if best.estimated:
        own, first = trials(best)
        settings = own.tune(first)
        if settings != first:
            earlier = (*earlier, own.rate_by_tuning(first))
        best = own.rate(settings)
        if best.rating != "good":
            nearest = Search(region).nearest_contest(settings.centre, no_progress)
            best = rating.with_alternative(best, nearest)
    presets = {
        name: Trials.rate(*trials(proposal)) if proposal.estimated else proposal
        for name, proposal in fit.presets.items()
    }
    progress("playing", 1.0)
    return Fit(**best.model_dump(), presets=presets, earlier=earlier)


def _is_surely_lopsided(tally: Tally) -> bool:
    if not tally.games:
        return False
    low, high = (100 * end for end in wilson_interval(tally.spy_wins / tally.games, tally.games))
    return rating.favoured(high) == "hunter" or rating.favoured(low) == "spy"
