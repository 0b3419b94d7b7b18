"""Lists the legal moves. Each move is built once and shared, since searches list millions."""

from functools import cache

from roadgames.games.ecopolis import shapes
from roadgames.games.ecopolis.board import COLOURS, Tokens
from roadgames.games.ecopolis.deck import Deck
from roadgames.games.ecopolis.shapes import Action, EcopolisMove, Situation
from roadgames.games.ecopolis.tokens import RATES, covers, lots_affordable, lots_useful

_DRAWS = [shapes.EcopolisDraw(type="draw", pile=colour) for colour in COLOURS]
_PLACES = [shapes.EcopolisPlace(type="place", slot=slot) for slot in range(shapes.SLOTS)]
_CLAIMS = {who: shapes.EcopolisClaim(type="claim", ambassador=who) for who in shapes.AMBASSADORS}
_PASS = shapes.EcopolisPass(type="pass")


@cache
def _buy(slot: int, helper: int | None) -> Action:
    return shapes.EcopolisBuy(type="buy", slot=slot, helper=helper)


@cache
def _collect(building: int) -> Action:
    return shapes.EcopolisCollect(type="collect", building=building)


@cache
def _exchanges(stock: Tokens) -> tuple[Action, ...]:
    return tuple(
        shapes.EcopolisExchange(type="exchange", give=give, get=get, lots=lots + 1)
        for give, get in RATES
        for lots in range(min(lots_affordable(stock, give, get), lots_useful(stock, give, get)))
    )


def headroom(deck: Deck, now: Situation) -> int:
    """Say how far the gauge may still rise."""
    return deck.limits[len(now.cities)] - now.gauge


def is_opening(now: Situation) -> bool:
    """Tell whether nothing has been played yet (ECO-12)."""
    return now.round == 1 and now.mayor == now.first and now.phase == "draw"


def holder(now: Situation, ambassador: shapes.Ambassador) -> int | None:
    """Name the seat that holds an ambassador."""
    for seat, city in enumerate(now.cities):
        if ambassador in city.ambassadors:
            return seat
    return None


def collectable(deck: Deck, now: Situation) -> list[int]:
    """List the mayor's buildings that the gauge has room for."""
    room = headroom(deck, now)
    return [card for card in now.cities[now.mayor].buildings if deck.buildings[card].impact <= room]


def _purchases(deck: Deck, now: Situation) -> list[Action]:
    city, room, buildings = now.cities[now.mayor], headroom(deck, now), deck.buildings
    stock, on_sale = (
        city.stock,
        [(slot, cards[-1]) for slot, cards in enumerate(now.market) if cards],
    )
    moves = []
    for helper in (None, *city.buildings):
        dues = deck.dues(helper)
        room_left = room if helper is None else room - buildings[helper].impact
        moves += [
            _buy(slot, helper)
            for slot, card in on_sale
            if card in dues and covers(stock, dues[card]) and buildings[card].impact <= room_left
        ]
    return moves


def actions(deck: Deck, now: Situation) -> list[Action]:
    """List the mayor's actions other than the pass."""
    city = now.cities[now.mayor]
    return [
        *_purchases(deck, now),
        *map(_collect, collectable(deck, now)),
        *_exchanges(city.stock),
        *(_CLAIMS[who] for who in deck.estate(city.buildings).earned if holder(now, who) is None),
    ]


def legal_moves(deck: Deck, now: Situation) -> tuple[EcopolisMove, ...]:
    """List every move that the mayor may make."""
    if now.phase == "draw":
        draws = [draw for index, draw in enumerate(_DRAWS) if now.piles[index]]
        return (*draws, *(_purchases(deck, now) if is_opening(now) else ()))
    if now.phase == "place":
        return tuple(_PLACES)
    if now.phase == "innovate":
        offered = [*collectable(deck, now), None]
        return tuple(shapes.EcopolisInnovate(type="innovate", building=card) for card in offered)
    return tuple(actions(deck, now)) or (_PASS,)
