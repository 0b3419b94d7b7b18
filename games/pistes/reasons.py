"""Says why the `strong` bot chose a basket or a leg."""

import math

from roadgames.games.advice import Reason
from roadgames.games.pistes.compass import measure
from roadgames.games.pistes.event_table import outcome_odds
from roadgames.games.pistes.roadbook import Roadbook
from roadgames.games.pistes.shapes import Basket, PistesLeg, PistesTariff

SENTENCES = {
    "best_basket": (
        "These spares cover the faults that matter most in a race of about {rounds} rounds."
    ),
    "arrive": "This leg reaches the finish on {completes} rolls in 36.",
    "catch_up": "You are behind, so this leg is worth an accident on {accidents} rolls in 36.",
    "keep_lead": "You are ahead, so play safe: this leg is completed on {completes} rolls in 36.",
    "stop_at_change": (
        "Stop where the road changes colour, and that change adds nothing to the dice."
    ),
    "best_pace": (
        "This leg best weighs speed against risk: with your spares it is completed on"
        " {completes} rolls in 36."
    ),
}
_CLEAR_ROUNDS = 0.25


def for_basket(time: float) -> Reason:
    """Explain a basket, given about when its car will arrive."""
    return _reason("best_basket", rounds=max(math.ceil(time), 2))


def for_leg(
    book: Roadbook,
    tariff: PistesTariff,
    spares: Basket,
    leg: PistesLeg,
    *,
    in_even_race: PistesLeg,
    lead: float | None,
) -> Reason:
    """Explain a leg by how it differs from the one that an even race would call for.

    `lead` is in rounds, over the best placed rival that the car may still beat.
    """
    priced = [measure(book.course, each.points) for each in (leg, in_even_race)]
    odds = [outcome_odds(tariff, each.zone, each.changes, spares) for each in priced]
    accidents, usual = (each["minor"] + each["fatal"] for each in odds)
    completes = odds[0]["clear"] + odds[0]["repaired"]
    if leg.points[-1] == book.course.finish:
        return _reason("arrive", completes=completes)
    if accidents > usual and lead is not None and lead < -_CLEAR_ROUNDS:
        return _reason("catch_up", accidents=accidents)
    if accidents < usual and lead is not None and lead > _CLEAR_ROUNDS:
        return _reason("keep_lead", completes=completes)
    if priced[0].stretches[-1].tier not in book.classes_onward(leg.points[-1]):
        return _reason("stop_at_change")
    return _reason("best_pace", completes=completes)


def _reason(code: str, **params: int) -> Reason:
    return Reason(code=code, text=SENTENCES[code].format(**params), params=dict(params))
