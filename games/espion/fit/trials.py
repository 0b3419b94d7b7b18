"""Corrects a fit by bot games, and then rates it on other games (ESP-R15)."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np
from scipy.special import expit, logit

from roadgames.games.engine.series import wilson_interval
from roadgames.games.espion.board.laying import bare_board
from roadgames.games.espion.fit import rating
from roadgames.games.espion.fit.estimate import AIM, Shift, predict
from roadgames.games.espion.fit.layouts import Layouts
from roadgames.games.espion.fit.measures import Measures, Rules
from roadgames.games.espion.fit.playtest import Playtest
from roadgames.games.espion.fit.rating import NO_GAMES, Tally
from roadgames.games.espion.fit.search import Search
from roadgames.games.espion.models import EspionSettings
from roadgames.games.fit import DEFAULT_PRESET, Fit, Proposal
from roadgames.geo import Region
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.model import Progress, no_progress

RATING_GAMES = 100
_BATCH = 20
_FEWEST_TUNING_BATCHES, _MOST_TUNING_BATCHES = 4, 8
_NEAR_AIM, _FEW_EARLY, _ENOUGH_TURNS = 0.07, 0.10, 7.5
"""A board that is predicted within these is left as it is."""
_ESTIMATE_ERROR = 0.7
"""The standard deviation of the estimate's log-odds about the truth, before any game."""
_OTHER_SPACING_WEIGHT = 0.2
"""How much a game counts that was played with other places."""
_SHIFTS = np.linspace(-6, 6, 241)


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
        self._playtests: dict[int, Playtest] = {}
        self._effort, self._count_game = effort, count_game
        self._tuning_games: dict[EspionSettings, Tally] = {}

    def play(self, settings: EspionSettings, purpose: str, first: int, games: int) -> Tally:
        """Play some games of the series whose seeds are named after `purpose`."""

        def seeds() -> Iterator[str]:
            for number in range(first, first + games):
                yield f"{purpose}/{number}"
                self._count_game()

        if (spacing := settings.place_spacing) not in self._playtests:
            territory = self._layouts.survey(spacing).territory
            self._playtests[spacing] = Playtest(bare_board(settings, territory), territory)
        return Tally.of(self._playtests[spacing].games(settings, seeds()))

    def tune(self, settings: EspionSettings) -> EspionSettings:
        """Return the places and rules that games on this board show to be best.

        After each batch, all the games so far correct the estimate by a shift.
        The settings change only if the corrected estimate finds them off the aim.
        """
        batch, settled = max(1, round(_BATCH * self._effort)), 0
        predicted, seen, spacings = [], [], []
        for number in range(_MOST_TUNING_BATCHES):
            rules, measures = Rules.of(settings), self._measures(settings)
            predicted.append(predict(measures, rules)[:3])
            tally = self.play(settings, "tuning", number * batch, batch)
            self._tuning_games[settings] = tally.plus(self._tuning_games.get(settings, NO_GAMES))
            seen.append(tally[1:])
            spacings.append(rules.spacing)
            weights = np.where(np.equal(spacings, rules.spacing), 1, _OTHER_SPACING_WEIGHT)
            shift = _correction(np.array(predicted).T, np.array(seen).T, batch, weights)
            spy_wins, early, turns, _ = predict(measures, rules, shift)
            # After few games, only a large error is believed.
            doubt = (_FEWEST_TUNING_BATCHES / min(number + 1, _FEWEST_TUNING_BATCHES)) ** 0.5
            is_uneven = abs(spy_wins - AIM) > doubt * _NEAR_AIM
            if is_uneven or early > doubt * _FEW_EARLY or turns < _ENOUGH_TURNS:
                better = self._layouts.best(settings.place_spacing, shift)
                if better and better.settings != settings:
                    settings, settled = better.settings, 0
                    continue
            if (settled := settled + 1) >= _FEWEST_TUNING_BATCHES:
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


def _correction(predicted: Floats, seen: Floats, games: int, weights: Floats) -> Shift:
    """Compare each batch's predicted wins, early ends and length with its tally."""
    wins, early = (_shift(predicted[row], seen[row], games, weights) for row in (0, 1))
    turns = np.average(seen[2] / games - np.log(predicted[2]), weights=weights)
    return Shift(wins, early, float(turns))


def _shift(predicted: Floats, seen: Floats, games: int, weights: Floats) -> float:
    """Return the likeliest shift of the log-odds, given each batch's prediction and count."""
    chances = expit(logit(predicted.clip(1e-4, 1 - 1e-4)) + _SHIFTS[:, None])
    likelihood = (np.log(chances) * seen + np.log1p(-chances) * (games - seen)) @ weights
    return float(_SHIFTS[(likelihood - (_SHIFTS / _ESTIMATE_ERROR) ** 2 / 2).argmax()])


def _is_surely_lopsided(tally: Tally) -> bool:
    if not tally.games:
        return False
    low, high = (100 * end for end in wilson_interval(tally.spy_wins / tally.games, tally.games))
    return rating.favoured(high) == "hunter" or rating.favoured(low) == "spy"
