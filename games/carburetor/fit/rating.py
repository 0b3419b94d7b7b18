"""Rates a real place's board, or says why it gives none. The page words the same codes."""

import math
from collections.abc import Sequence

from pydantic import JsonValue

from roadgames.games.carburetor.fit.trial import Trial
from roadgames.games.errors import SetupError
from roadgames.games.fit import Fit, Grade, Proposal

_FAIR_GAP = 0.08
# A gap counts only if it passes the fair one by more than the games' own noise.
_STANDARD_ERRORS = 1.5
_PLAYED = "In {games} games between bots, {monopoly_percent}% ended by a monopoly"
SENTENCES = {
    "island_tried": _PLAYED + ". They were too few to judge the turn order.",
    "island_good": _PLAYED + ", and no place in the turn order was clearly favoured.",
    "island_lopsided": "With {players} players, place {place} in the turn order won "
    "{win_percent}% of the bots' games, which is far from an equal share.",
    "island_slow": "With {players} players, only {monopoly_percent}% of the bots' games ended by a "
    "monopoly. The rest ran to the end of the sixth era.",
    "too_small": "The map has {area_km2} km² of land here, and a board needs {least_km2}. "
    "Try a larger area.",
    "too_narrow": "The land here is too narrow or too broken up for a board. Try another spot.",
    "too_bare": "The map shows too little here: most of the board would have to be invented.",
    "off_the_map": "That spot is outside the region's map.",
}


def no_board(code: str, **params: JsonValue) -> SetupError:
    """Return the error that refuses a place."""
    return SetupError("unplayable_spot", SENTENCES[code].format(**params), cause=code, **params)


def unplayable(refusal: SetupError) -> Fit:
    """Return the fit of a place that `no_board` refused."""
    params = dict(refusal.params)
    code = str(params.pop("cause"))
    return Fit(**dict(_proposal("unplayable", code, params, estimated=False)))


def judge(trials: Sequence[Trial], *, estimated: bool) -> Proposal:
    """Rate a board by its games. An estimate judges only how they ended."""
    games = sum(trial.games for trial in trials)
    ended = sum(trial.monopolies * trial.games for trial in trials) / games
    params: dict[str, JsonValue] = {"games": games, "monopoly_percent": round(100 * ended)}
    slowest = min(trials, key=lambda trial: trial.monopolies)
    if slowest.monopolies < 1 / 2:
        params |= {
            "players": len(slowest.wins),
            "monopoly_percent": round(100 * slowest.monopolies),
        }
        return _proposal("plain", "island_slow", params, estimated=estimated)
    if estimated:
        return _proposal("good", "island_tried", params, estimated=True)
    for trial in trials:
        equal = 1 / len(trial.wins)
        if trial.gap > _FAIR_GAP + _STANDARD_ERRORS * math.sqrt(equal * (1 - equal) / trial.games):
            place, share = max(enumerate(trial.wins, 1), key=lambda each: abs(each[1] - equal))
            params |= {
                "players": len(trial.wins),
                "place": place,
                "win_percent": round(100 * share),
            }
            return _proposal("lopsided", "island_lopsided", params, estimated=False)
    return _proposal("good", "island_good", params, estimated=False)


def _proposal(
    grade: Grade, code: str, params: dict[str, JsonValue], *, estimated: bool
) -> Proposal:
    reason = SENTENCES[code].format(**params)
    return Proposal(rating=grade, estimated=estimated, reason=reason, code=code, params=params)
