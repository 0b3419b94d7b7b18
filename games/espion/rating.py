"""Words a board's rating (ESP-R15), from its measures or from games played on it."""

from typing import Literal, NamedTuple

from pydantic import JsonValue

from roadgames.games.espion.contest import Candidate, is_contest
from roadgames.games.espion.shapes import EspionBoard, EspionSettings
from roadgames.games.espion.territory import Territory
from roadgames.games.fit import Grade, Proposal
from roadgames.games.simulation import wilson_interval

Side = Literal["spy", "hunter"]

_FAIR_SPY_PERCENT = (30, 65)
_SAFE_SPY_PERCENT = (37, 58)
"""Over a full trial, these have their whole 95% interval inside the fair band."""
_MIDDLE_PERCENT = sum(_FAIR_SPY_PERCENT) / 2
_MOST_EARLY_PERCENT, _SAFE_EARLY_PERCENT = 15, 10

_REASONS = {
    "no_starts": "No named places near a centre have roads out to a border. Try a larger area.",
    "no_contest": (
        "The roads are too few: at every scale the hunter wins without looking for the spy."
        " Try a larger area, or one with more crossroads."
    ),
    "estimated_good": (
        "It takes {seal} roadblocks to seal the starts, and {q} a turn to win without looking:"
        " the hunter has to find the spy."
    ),
    "estimated_lopsided": "The roads favour the {favours}, who can win without finding the spy.",
    "measured_good": "The spy won {spy_wins_percent}% of {games} games between strong bots.",
    "measured_lopsided": (
        "It favours the {favours}: the spy won {spy_wins_percent}% of {games} games"
        " between strong bots."
    ),
    "measured_too_short": (
        "It favours the hunter: {early_percent}% of {games} games between strong bots"
        " ended by turn 2."
    ),
}


class Tally(NamedTuple):
    """What happened in games between strong bots."""

    games: int = 0
    spy_wins: int = 0
    early_endings: int = 0

    def plus(self, other: "Tally") -> "Tally":
        """Count more games in."""
        return Tally(*(mine + more for mine, more in zip(self, other, strict=True)))

    @property
    def favours(self) -> Side | None:
        """The side that wins too often."""
        return self._ahead(_FAIR_SPY_PERCENT)

    @property
    def is_too_short(self) -> bool:
        """Whether too many games ended at once."""
        return 100 * self.early_endings > _MOST_EARLY_PERCENT * self.games

    @property
    def needs_help(self) -> Side | None:
        """The side to help, until other seeds would find the board good too."""
        ahead = self._ahead(_SAFE_SPY_PERCENT)
        if ahead == "spy":
            return "hunter"
        # Games that end too soon are those of a spy who is caught at once.
        return "spy" if ahead or self._is_nearly_short else None

    @property
    def unevenness(self) -> float:
        """How far the spy's percentage is from the middle of the band. Short games add to it."""
        return abs(100 * self.spy_wins / self.games - _MIDDLE_PERCENT) + 10 * self._is_nearly_short

    @property
    def is_surely_uneven(self) -> bool:
        """Whether a board that is nearer the middle of the band is worth looking for."""
        low, high = self._interval
        return self.needs_help is not None and not low <= _MIDDLE_PERCENT <= high

    @property
    def is_surely_lopsided(self) -> bool:
        """Whether more games are unlikely to make the board good."""
        low, high = self._interval
        return high < _FAIR_SPY_PERCENT[0] or low > _FAIR_SPY_PERCENT[1]

    @property
    def _is_nearly_short(self) -> bool:
        return 100 * self.early_endings > _SAFE_EARLY_PERCENT * self.games

    @property
    def _interval(self) -> tuple[float, float]:
        low, high = wilson_interval(self.spy_wins / self.games, self.games)
        return 100 * low, 100 * high

    def _ahead(self, band: tuple[int, int]) -> Side | None:
        if 100 * self.spy_wins < band[0] * self.games:
            return "hunter"
        return "spy" if 100 * self.spy_wins > band[1] * self.games else None


def unplayable(code: Literal["no_starts", "no_contest"]) -> Proposal:
    """Return the verdict on a region that gives no board."""
    return Proposal(rating="unplayable", estimated=False, reason=_REASONS[code], code=code)


def estimate(board: Candidate, settings: EspionSettings) -> Proposal:
    """Rate a board by Q alone, which can mislead."""
    q = board.q(settings.r_min)
    if is_contest(q, settings.roadblocks):
        return _proposal("good", "estimated_good", settings, seal=board.seal, q=round(q, 1))
    return _proposal("lopsided", "estimated_lopsided", settings, favours="hunter")


def rate_board(board: EspionBoard) -> Proposal:
    """Estimate the rating of a board that a player chose."""
    return estimate(Candidate(board.settings, Territory.of_board(board)), board.settings)


def measured(tally: Tally, settings: EspionSettings) -> Proposal:
    """Rate a board by the games played on it."""
    games, percent = tally.games, round(100 * tally.spy_wins / tally.games)
    facts: dict[str, JsonValue] = {"games": games, "spy_wins_percent": percent}
    if tally.favours:
        return _proposal("lopsided", "measured_lopsided", settings, **facts, favours=tally.favours)
    if tally.is_too_short:
        early = round(100 * tally.early_endings / games)
        return _proposal("lopsided", "measured_too_short", settings, **facts, early_percent=early)
    return _proposal("good", "measured_good", settings, **facts)


def _proposal(grade: Grade, code: str, settings: EspionSettings, **params: JsonValue) -> Proposal:
    return Proposal(
        rating=grade,
        estimated=code.startswith("estimated"),
        reason=_REASONS[code].format(**params),
        code=code,
        params=params,
        options=settings.model_dump(mode="json"),
    )
