"""Rates boards by having the strong bots play them, and rebalances a lopsided one (ESP-R15)."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count

from roadgames.games.chance import make_seed
from roadgames.games.espion import rating
from roadgames.games.espion.contest import ALLOWANCES, LEAST_RADII
from roadgames.games.espion.rating import Tally
from roadgames.games.espion.shapes import SPY, EspionOptions, EspionSettings
from roadgames.games.fit import DEFAULT_PRESET, Fit, Proposal
from roadgames.games.playout import play_out
from roadgames.games.setup import Setup
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.games.table import Table
from roadgames.geo import Region, RoadgamesError
from roadgames.geo.model import Progress

BOT_EFFORT = 0.1
FULL_TRIAL = 200
"""The games behind a rating, unless far fewer settle it."""
_BATCHES = 10
_SEARCH_TRIALS = 2
"""No further board is tried once this many full trials' worth of games are played."""
_EARLY_TURN = 2
_NOTCH_MM = 5
_WIDEST_MM, _WIDER_BY_MM = 300, 50

Play = Callable[[EspionSettings, range], Tally]
"""Plays the games with these numbers on a board."""


def measure_fit(spec: GameSpec, region: Region, fit: Fit, progress: Progress, effort: float) -> Fit:
    """Replace every estimate in a fit. Only the default board may have its settings changed."""
    games = max(1, round(FULL_TRIAL * effort))
    most_games, played = games * (_SEARCH_TRIALS + 2 + len(fit.presets)), count(1)
    play = bot_games(spec, region, lambda: progress("playing", next(played) / most_games))

    def rate(proposal: Proposal) -> Proposal:
        if not proposal.estimated:
            return proposal
        return Trials(play, games).rate(EspionSettings.model_validate(proposal.options))

    presets = {name: rate(proposal) for name, proposal in fit.presets.items()}
    best = fit.proposals()[DEFAULT_PRESET]
    if best.estimated:
        best = Trials(play, games).rebalance(EspionSettings.model_validate(best.options))
    progress("playing", 1.0)
    return Fit(**best.model_dump(), presets=presets)


def bot_games(
    spec: GameSpec, region: Region, count_game: Callable[[], None] = lambda: None
) -> Play:
    """Return a way to play the strongest bots against each other, on the same seeds every time."""
    if not isinstance(boards := spec.boards, MapBoards):
        raise TypeError(f"{spec.id} is not played on a region")

    @lru_cache(1)
    def lay(settings: EspionSettings) -> Setup:
        options = EspionOptions(**settings.model_dump())
        return Setup(spec, options, boards.lay(region, options))

    def play(settings: EspionSettings, games: range) -> Tally:
        setup, tally = lay(settings), Tally()
        bots = [setup.bot(spec.best_level, BOT_EFFORT)] * 2
        for game in games:
            table, result = play_out(Table.start(setup, 2, make_seed(f"rating/{game}")), bots)
            tally = tally.plus(Tally(1, SPY in result.winners, table.turn <= _EARLY_TURN))
            count_game()
        return tally

    return play


class Trials:
    """Plays each board in batches, for no longer than it takes to judge it."""

    def __init__(self, play: Play, full: int) -> None:
        self._play, self._full = play, full
        self._tallies: dict[EspionSettings, Tally] = {}

    def rate(self, settings: EspionSettings) -> Proposal:
        """Rate a board as it is. Only a full trial can call it good."""
        tally = self._try(settings, until=lambda tally: tally.is_surely_lopsided)
        return rating.measured(tally, settings)

    def rebalance(self, settings: EspionSettings) -> Proposal:
        """Help the weaker side until the board is safely inside the fair band, or take the best."""
        while True:
            try:
                tally = self._try(settings, until=lambda tally: tally.is_surely_uneven)
            except RoadgamesError:  # A wider territory may have no exit, or too much road.
                if not self._tallies:
                    raise
                break
            spent = sum(each.games for each in self._tallies.values())
            if tally.needs_help is None or spent >= _SEARCH_TRIALS * self._full:
                break
            if (helped := self._help(settings, tally)) is None or helped in self._tallies:
                break
            settings = helped
        return self.rate(min(self._tallies, key=lambda tried: self._tallies[tried].unevenness))

    def _try(self, settings: EspionSettings, until: Callable[[Tally], bool]) -> Tally:
        tally, batch = self._tallies.get(settings, Tally()), -(-self._full // _BATCHES)
        while tally.games < self._full and not (tally.games and until(tally)):
            games = range(tally.games, min(tally.games + batch, self._full))
            tally = self._tallies[settings] = tally.plus(self._play(settings, games))
        return tally

    def _help(self, settings: EspionSettings, tally: Tally) -> EspionSettings | None:
        """Move `r_min` a notch, or halfway to one that overshot. At its end, change the rest."""
        for_spy = tally.needs_help == "spy"
        notch = _NOTCH_MM if for_spy else -_NOTCH_MM
        radius = min(max(settings.r_min + notch, LEAST_RADII[0]), LEAST_RADII[-1])
        if radius != settings.r_min:
            for tried in range(settings.r_min, radius, 1 if for_spy else -1):
                beyond = tried + (1 if for_spy else -1)
                if settings.model_copy(update={"r_min": beyond}) in self._tallies:
                    radius = (settings.r_min + beyond) // 2
                    break
            return settings.model_copy(update={"r_min": radius})
        if for_spy:
            fewer = ALLOWANCES[ALLOWANCES.index(settings.roadblocks) + 1 :]
            return settings.model_copy(update={"roadblocks": fewer[0]}) if fewer else None
        wider = settings.territory_mm + _WIDER_BY_MM
        return settings.model_copy(update={"territory_mm": wider}) if wider <= _WIDEST_MM else None
