"""The log of an action. Cards go by name too, so that an entry can be worded without the board."""

from pydantic import JsonValue

from roadgames.games.ecopolis.deck import Deck
from roadgames.games.ecopolis.judging import Outcome
from roadgames.games.ecopolis.shapes import Action, EcopolisInnovate, EcopolisState
from roadgames.games.ecopolis.tokens import minus
from roadgames.games.interface import Event


def told(code: str, **params: JsonValue) -> Event:
    """Make an entry that everyone sees."""
    return Event(code=code, params=params)


def narrate(
    deck: Deck, state: EcopolisState, move: Action | EcopolisInnovate, outcome: Outcome
) -> list[Event]:
    """Tell a legal move that is made from `state`."""
    seat, before, (after, gauge) = state.mayor, state.cities[state.mayor], outcome
    paid: JsonValue = [*minus(before.stock, after.stock)]
    gained: JsonValue = [*minus(after.stock, before.stock)]
    climate: dict[str, JsonValue] = {"change": gauge - state.gauge, "gauge": gauge}
    if move.type == "buy":
        card = after.buildings[-1]
        helper = None if move.helper is None else deck.names[move.helper]
        name = deck.names[card]
        log = [told("bought", seat=seat, card=card, name=name, helper=helper, paid=paid, **climate)]
        if after.ambassadors != before.ambassadors:
            log.append(told("greta_left", seat=seat))
        return log
    if move.type == "collect" or move.type == "innovate":
        if move.building is None:
            return [told("declined", seat=seat)]
        name = deck.names[move.building]
        return [
            told("collected", seat=seat, card=move.building, name=name, gained=gained, **climate)
        ]
    if move.type == "exchange":
        return [told("exchanged", seat=seat, paid=paid, gained=gained)]
    if move.type == "claim":
        return [told("claimed", seat=seat, ambassador=move.ambassador)]
    return [told("passed", seat=seat)]
