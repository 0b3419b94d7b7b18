"""Why the strong bot plays a move, in English. The page words each code in `text/hints.ts`."""

from typing import SupportsFloat

from pydantic import JsonValue

from roadgames.games.advice import Reason

_SUSPICION = "a shrewd hunter would put the chance that you are near there at about {percent}%."
TEXTS = {
    "hide": (
        "The hunter needs {cuts} of his roadblocks to cut {place} off from the border,"
        " and a spy who varies his start is harder to find."
    ),
    "escape": "The border is within reach: cross it.",
    "near_border": (
        "From there the border is one move away, unless the hunter cuts every road to it."
    ),
    "crossroads": "{roads} open roads meet there, and " + _SUSPICION,
    "way_open": "The way out is still open from there, and " + _SUSPICION,
    "circle_splits": (
        "The chance that the spy is in this circle is about {percent}%,"
        " so either answer narrows the search."
    ),
    "circle_holds": (
        "The spy is very likely in this circle (about {percent}%),"
        " and a yes earns the most roadblocks."
    ),
    "circle_aside": (
        "The spy is unlikely to be in this circle, and a no lets you block any road outside it."
    ),
    "circle_earns": (
        "The chance that the spy is in this wide circle is about {percent}%,"
        " and it earns {credit} mm of credit for a small one later."
    ),
    "circle_spends": (
        "This small circle spends credit to hold the spy to {radius} mm."
        " The chance that he is in it is about {percent}%."
    ),
    "shut_in": "The chance that these roadblocks shut the spy in at once is about {percent}%.",
    "hold_border": (
        "These roadblocks lower the risk that the spy escapes this turn"
        " from about {before}% to {after}%."
    ),
    "narrow_ways": "These roadblocks cut the best ways out from where the spy is likely to be.",
    "no_roadblock": "There is no road to block this turn.",
}


def because(code: str, **params: JsonValue) -> Reason:
    """Word a reason."""
    return Reason(text=TEXTS[code].format(**params), code=code, params=params)


def percent(share: SupportsFloat) -> int:
    """Round a share for a sentence."""
    return round(100 * float(share))
