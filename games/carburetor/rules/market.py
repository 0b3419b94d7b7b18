"""The purchases that end a turn: fuel, ransoms and a new prospector (CAR-12, 13)."""

from collections.abc import Iterator, Mapping

from roadgames.games.carburetor.constants import BURNERS, HIRE, PLANTS, RANSOM, Fuel, Kind
from roadgames.games.carburetor.models import CarburetorFinish
from roadgames.games.carburetor.rules import legality
from roadgames.games.carburetor.rules.draft import Draft


def fuel_price(draft: Draft, fuel: Fuel) -> int:
    """Return the price of a unit for the current player (CAR-26, CAR-R3)."""
    return max(draft.markers[fuel] - draft.discounts.get(fuel, 0), 0)


def margin(draft: Draft, kind: Kind) -> int:
    """Return what a fuel plant gains on a unit bought now."""
    return PLANTS[kind].output - fuel_price(draft, BURNERS[kind].fuel)


def can_buy(draft: Draft) -> bool:
    """Tell whether there is anything that the current player could buy."""
    seat, cash = draft.current, draft.cash[draft.current]
    if (draft.held[seat] and cash >= RANSOM) or (draft.spare_pieces(seat) and cash >= HIRE):
        return True
    return any(refuellable(draft))


def refuellable(draft: Draft) -> Iterator[str]:
    """Yield the current player's plants that have room for a unit which they can pay for."""
    cash = draft.cash[draft.current]
    tanks = ((p.cells[0], BURNERS[p.kind].fuel) for p in draft.own_plants() if p.kind in BURNERS)
    return (
        c
        for c, fuel in tanks
        if legality.fuel_room(draft, c, fuel) and fuel_price(draft, fuel) <= cash
    )


def default_fuel(draft: Draft) -> dict[str, int]:
    """Order a unit for each empty plant that gains by it, best margin first, while cash lasts."""
    if draft.last_round:
        return {}
    margins = {kind: margin(draft, kind) for kind in BURNERS}
    paying = [plant for plant in draft.own_plants() if margins.get(plant.kind, 0) > 0]
    cash, order = draft.cash[draft.current], {}
    for plant in sorted(paying, key=lambda plant: -margins[plant.kind]):
        price = PLANTS[plant.kind].output - margins[plant.kind]
        if plant.cells[0] not in draft.fuel and price <= cash:
            order[plant.cells[0]] = 1
            cash -= price
    return order


def buy(draft: Draft, move: CarburetorFinish) -> None:
    """Make all of a move's purchases, or raise IllegalMove."""
    seat = draft.current
    _buy_fuel(draft, move.fuel)
    for cell in move.ransom:
        legality.check_ransom(draft)
        draft.place(seat, cell)
        draft.pay(RANSOM, "ransom")
        draft.held[seat] -= 1
        draft.tell("ransomed", cell=cell, price=RANSOM)
    if move.hire is not None:
        legality.check_hire(draft)
        draft.place(seat, move.hire)
        draft.pay(HIRE, "hire")
        draft.tell("hired", cell=move.hire, price=HIRE)
    for cell in filter(None, (*move.ransom, move.hire)):
        draft.meet_terrorist(cell)


def _buy_fuel(draft: Draft, order: Mapping[str, int]) -> None:
    bought: dict[Fuel, int] = {}
    # Sorted, so that the order of a JSON object's keys never changes a replay.
    for cell, units in sorted(order.items()):
        fuel = legality.check_refuel(draft, cell, units)
        if units:
            draft.fuel[cell] = draft.fuel.get(cell, 0) + units
            bought[fuel] = bought.get(fuel, 0) + units
    for fuel, units in bought.items():
        price = units * fuel_price(draft, fuel)
        draft.pay(price, "fuel", fuel, units)
        draft.tell("fuel_bought", fuel=fuel, count=units, price=price)
