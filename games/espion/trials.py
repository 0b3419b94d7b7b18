"""Rates boards by having bots play them, and rebalances a lopsided one (ESP-R15)."""

from collections.abc import Callable

from roadgames.games.chance import make_seed
from roadgames.games.espion import rating
from roadgames.games.espion.contest import ALLOWANCES, LEAST_RADII
from roadgames.games.espion.shapes import SPY, EspionOptions, EspionSettings
from roadgames.games.fit import DEFAULT_PRESET, Fit, Proposal
from roadgames.games.playout import play_out
from roadgames.games.setup import Setup
from roadgames.games.spec import GameSpec, MapBoards
from roadgames.games.table import Table
from roadgames.geo import Region, RoadgamesError
from roadgames.geo.model import Progress

GAMES_PLAYED = 60
_MOST_BOARDS_TRIED = 4
_EARLY_TURN = 2
_WIDEST_MM, _WIDER_BY_MM = 300, 50


def measure_fit(spec: GameSpec, region: Region, fit: Fit, progress: Progress) -> Fit:
    """Replace every estimate in a fit. Only the default board may have its settings changed."""
    most_games = GAMES_PLAYED * (_MOST_BOARDS_TRIED + len(fit.presets))
    played = 0

    def trial(settings: EspionSettings) -> rating.Tally:
        def count_game() -> None:
            nonlocal played
            played += 1
            progress("playing", played / most_games)

        return play_trial(spec, region, settings, GAMES_PLAYED, count_game)

    def rate(proposal: Proposal) -> Proposal:
        if not proposal.estimated:
            return proposal
        settings = EspionSettings.model_validate(proposal.options)
        return rating.measured(trial(settings), settings)

    presets = {name: rate(proposal) for name, proposal in fit.presets.items()}
    best = fit.proposals()[DEFAULT_PRESET]
    if best.estimated:
        best = rebalance(EspionSettings.model_validate(best.options), trial)
    progress("playing", 1.0)
    return Fit(**best.model_dump(), presets=presets)


def play_trial(
    spec: GameSpec,
    region: Region,
    settings: EspionSettings,
    games: int,
    count_game: Callable[[], None] = lambda: None,
) -> rating.Tally:
    """Play the strongest bots against each other, on the same seeds every time."""
    if not isinstance(spec.boards, MapBoards):
        raise TypeError(f"{spec.id} is not played on a region")
    options = EspionOptions(**settings.model_dump())
    setup = Setup(spec, options, spec.boards.lay(region, options))
    bot = setup.bot(list(spec.bots)[-1])
    spy_wins = early_endings = 0
    for game in range(games):
        table, result = play_out(Table.start(setup, 2, make_seed(f"rating/{game}")), [bot, bot])
        spy_wins += SPY in result.winners
        early_endings += table.turn <= _EARLY_TURN
        count_game()
    return rating.Tally(games, spy_wins, early_endings)


def rebalance(
    settings: EspionSettings, trial: Callable[[EspionSettings], rating.Tally]
) -> Proposal:
    """Help the weaker side a notch at a time. Return the first good board, else the fairest."""
    tallies = {settings: trial(settings)}
    while (proposal := rating.measured(tallies[settings], settings)).rating != "good":
        # Games that end too soon are those of a spy who is caught at once.
        helped = (
            _help_hunter(settings) if tallies[settings].favours == "spy" else _help_spy(settings)
        )
        if helped is None or helped in tallies or len(tallies) == _MOST_BOARDS_TRIED:
            break
        try:
            settings, tallies[helped] = helped, trial(helped)
        except RoadgamesError:  # A wider territory may have no exit, or too much road.
            break
    else:
        return proposal
    fairest = min(
        tallies, key=lambda tried: abs(2 * tallies[tried].spy_wins - tallies[tried].games)
    )
    return rating.measured(tallies[fairest], fairest)


def _help_spy(settings: EspionSettings) -> EspionSettings | None:
    if larger := [radius for radius in LEAST_RADII if radius > settings.r_min]:
        return settings.model_copy(update={"r_min": larger[0]})
    if fewer := ALLOWANCES[ALLOWANCES.index(settings.roadblocks) + 1 :]:
        return settings.model_copy(update={"roadblocks": fewer[0]})
    return None


def _help_hunter(settings: EspionSettings) -> EspionSettings | None:
    if smaller := [radius for radius in LEAST_RADII if radius < settings.r_min]:
        return settings.model_copy(update={"r_min": smaller[-1]})
    if (wider := settings.territory_mm + _WIDER_BY_MM) <= _WIDEST_MM:
        return settings.model_copy(update={"territory_mm": wider})
    return None
