"""Words a board's rating (ESP-R15), from its measures or from games played on it."""

from typing import Literal, NamedTuple

from pydantic import JsonValue

from roadgames.games.espion.contest import Candidate, is_contest
from roadgames.games.espion.shapes import EspionBoard, EspionSettings
from roadgames.games.espion.territory import Territory
from roadgames.games.fit import Grade, Proposal

_FAIR_SPY_PERCENT = (30, 65)
_MOST_EARLY_PERCENT = 15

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
    "measured_good": "The spy won {spy_wins_percent}% of {games} games between bots.",
    "measured_lopsided": (
        "It favours the {favours}: the spy won {spy_wins_percent}% of {games} games between bots."
    ),
    "measured_too_short": (
        "It favours the hunter: {early_percent}% of {games} games between bots ended by turn 2."
    ),
}


class Tally(NamedTuple):
    """What happened in games between bots."""

    games: int
    spy_wins: int
    early_endings: int

    @property
    def favours(self) -> Literal["spy", "hunter"] | None:
        """The side that wins too often."""
        low, high = _FAIR_SPY_PERCENT
        if 100 * self.spy_wins < low * self.games:
            return "hunter"
        return "spy" if 100 * self.spy_wins > high * self.games else None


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
    if 100 * tally.early_endings > _MOST_EARLY_PERCENT * games:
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
