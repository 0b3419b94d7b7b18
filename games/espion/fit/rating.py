"""Words a board's rating (ESP-R15), from the estimate or from games played on it."""

import math
from collections.abc import Iterable
from operator import add
from typing import Literal, NamedTuple, Self

from pydantic import JsonValue
from scipy.special import expit, logit

from roadgames.games.espion.board.territory import Territory
from roadgames.games.espion.fit.estimate import predict
from roadgames.games.espion.fit.measures import USUAL_LEAST_SHARE, Measures, Rules
from roadgames.games.espion.models import EspionBoard, EspionSettings, EspionState
from roadgames.games.fit import Grade, Proposal

Side = Literal["spy", "hunter"]
Unplayable = Literal["no_starts", "no_contest", "no_way_out", "too_crowded"]

EARLY_TURN = 2
_FAIR_SPY_PERCENT = (30, 65)
_MOST_EARLY_PERCENT = 15

_REASONS = {
    "no_starts": "No named place in the starting circle has a road to the border.",
    "no_contest": (
        "The roads are too few: no centre has ways out to a border at any scale."
        " Try a larger area, or one with more crossroads."
    ),
    "no_way_out": (
        "At no scale do roads lead from this spot to a border."
        " It may be on an island, far from any road, or off the edge of the map."
    ),
    "too_crowded": "At the printed scale the board would hold too much road to draw.",
    "estimated_good": (
        "It takes {seal} roadblock{s} to seal the starts,"
        " and the spy should win about {spy_wins_percent}% of games."
    ),
    "estimated_lopsided": (
        "It seems to favour the {favours}: it takes {seal} roadblock{s} to seal the starts,"
        " and the spy should win about {spy_wins_percent}% of games."
    ),
    "estimated_too_short": (
        "The ways out are too few: it takes only {seal} roadblock{s} to seal the starts,"
        " so about {early_percent}% of games should end by turn 2."
    ),
    "measured_good": "The spy won {spy_wins_percent}% of {games} games between strong bots.",
    "measured_lopsided": (
        "It favours the {favours}: the spy won {spy_wins_percent}% of {games} games"
        " between strong bots. It takes {seal} roadblock{s} to seal the starts."
    ),
    "measured_too_short": (
        "It is too short: {early_percent}% of {games} games between strong bots"
        " ended by turn 2. It takes {seal} roadblock{s} to seal the starts."
    ),
}
_ALTERNATIVE = " The nearest place found to give a contest is {nearest}, {nearest_km} km away."


class Alternative(NamedTuple):
    """Another spot, offered in place of one that gives no contest."""

    name: str
    centre: tuple[float, float]
    km: float


class Tally(NamedTuple):
    """What happened in games between strong bots."""

    games: int
    spy_wins: int
    early_endings: int
    log_turns: float
    """The sum of the logarithms of their lengths."""

    @classmethod
    def of(cls, ends: Iterable[EspionState]) -> Self:
        """Count finished games."""
        facts = [(end.ending == "escaped", len(end.turns)) for end in ends]
        return cls(
            games=len(facts),
            spy_wins=sum(won for won, _ in facts),
            early_endings=sum(turns <= EARLY_TURN for _, turns in facts),
            log_turns=sum(math.log(turns) for _, turns in facts),
        )

    def plus(self, other: "Tally") -> "Tally":
        """Count more games in."""
        return Tally(*map(add, self, other))


NO_GAMES = Tally(0, 0, 0, 0)


def favoured(spy_percent: float) -> Side | None:
    """Return the side that wins too often, if either does."""
    low, high = _FAIR_SPY_PERCENT
    return "hunter" if spy_percent < low else "spy" if spy_percent > high else None


def unplayable(code: Unplayable) -> Proposal:
    """Return the verdict on a spot or region that gives no board."""
    return Proposal(rating="unplayable", estimated=False, reason=_REASONS[code], code=code)


def estimated(settings: EspionSettings, measures: Measures) -> Proposal:
    """Rate a board by the estimate."""
    rules = Rules.of(settings)
    if settings.has_account:
        spy_wins, early, *_ = predict(measures, rules)
    else:
        free = predict(measures, rules._replace(least=USUAL_LEAST_SHARE * rules.floor))
        spy_wins, early = expit(logit(free.spy_wins) + free.radius_gain), free.early
    return _verdict("estimated", settings, spy_wins, early, seal=measures.seal)


def rate_board(board: EspionBoard) -> Proposal:
    """Estimate the rating of any laid board."""
    return estimated(board.settings, Measures.of(Territory.of_board(board)))


def measured(settings: EspionSettings, tally: Tally, seal: int) -> Proposal:
    """Rate a board by games played on it."""
    games, spy_wins, early, _ = tally
    return _verdict("measured", settings, spy_wins / games, early / games, games=games, seal=seal)


def with_alternative(proposal: Proposal, other: Alternative | None) -> Proposal:
    """Offer another spot in a proposal's reason and parameters."""
    if other is None:
        return proposal
    offer = {"nearest": other.name, "nearest_centre": list(other.centre), "nearest_km": other.km}
    reason = proposal.reason + _ALTERNATIVE.format(**offer)
    return proposal.model_copy(update={"reason": reason, "params": proposal.params | offer})


def _verdict(
    basis: str, settings: EspionSettings, spy_wins: float, early: float, **params: JsonValue
) -> Proposal:
    spy_percent, early_percent = round(100 * spy_wins), round(100 * early)
    params |= {"spy_wins_percent": spy_percent, "early_percent": early_percent}
    verdict = "too_short" if early_percent > _MOST_EARLY_PERCENT else "good"
    if side := favoured(spy_percent):
        verdict, params["favours"] = "lopsided", side
    code = f"{basis}_{verdict}"
    grade: Grade = "good" if verdict == "good" else "lopsided"
    return Proposal(
        rating=grade,
        estimated=basis == "estimated",
        reason=_REASONS[code].format(**params, s="" if params["seal"] == 1 else "s"),
        code=code,
        params=params,
        options=settings.model_dump(mode="json"),
    )
