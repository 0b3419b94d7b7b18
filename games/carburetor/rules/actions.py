"""Carries out a prospector's actions: walking, building and the rest (CAR-22 to 28)."""

from collections.abc import Iterable

from roadgames.games.carburetor.constants import BRIBE_FACTOR, CLEANING, KIDNAP, PLANTS
from roadgames.games.carburetor.models import Action, CarburetorBuild, CarburetorPlant
from roadgames.games.carburetor.rules import legality
from roadgames.games.carburetor.rules.draft import Draft


def take_all(draft: Draft, actions: Iterable[Action]) -> None:
    """Take a move's actions in order. Each prospector keeps its index, even if another is taken."""
    crew = draft.crews[draft.current]
    lost: list[int] = []
    for action in actions:
        number, before = action.prospector, len(crew)
        legality.check_not_taken(number, lost)
        shift = sum(other < number for other in lost)
        take(draft, action.model_copy(update={"prospector": number - shift}) if shift else action)
        if len(crew) < before:
            lost.append(number)


def take(draft: Draft, action: Action) -> None:
    """Take one action for the current player, or raise IllegalMove."""
    legality.check_action(draft, action)
    number, crew = action.prospector, draft.crews[draft.current]
    if action.type == "move":
        _walk(draft, number, action.to)
    elif action.type == "build":
        _build(draft, crew[number], action)
    elif action.type == "kidnap":
        _kidnap(draft, crew[number], action.seat)
    else:
        _WORK[action.type](draft, crew[number])
    draft.actions_left[number] -= 1
    draft.meet_terrorist(crew[number])


def _walk(draft: Draft, number: int, to: str) -> None:
    crew = draft.crews[draft.current]
    last = draft.events[-1] if draft.events else None
    start = crew[number]
    # Two steps in a row read as one walk.
    if last and last.code == "moved" and last.params["prospector"] == number:
        start = str(draft.events.pop().params["cell"])
    crew[number] = to
    draft.tell("moved", prospector=number, cell=start, to=to)


def _build(draft: Draft, cell: str, action: CarburetorBuild) -> None:
    kind, cells = action.kind, (cell, *action.beside)
    price = PLANTS[kind].build
    draft.pay(price, "build", kind)
    draft.put_plant(CarburetorPlant(kind=kind, owner=draft.current, cells=cells))
    draft.tell("built", kind=kind, cell=cell, price=price)


def _demolish(draft: Draft, cell: str) -> None:
    plant = draft.plant_on[cell]
    price = PLANTS[plant.kind].demolish
    draft.pay(price, "demolish", plant.kind)
    draft.remove_plant(plant)
    draft.tell("demolished", kind=plant.kind, cell=cell, price=price)


def _clean(draft: Draft, cell: str) -> None:
    kind = draft.waste.pop(cell).kind
    draft.pay(CLEANING[kind], "clean", kind)
    draft.tell("cleaned", kind=kind, cell=cell, price=CLEANING[kind])


def _mine(draft: Draft, cell: str) -> None:
    fuel = draft.island.sources[cell]
    draft.discounts[fuel] = draft.discounts.get(fuel, 0) + 1
    draft.tell("mined", fuel=fuel, cell=cell, discount=draft.discounts[fuel])


def _bribe(draft: Draft, cell: str) -> None:
    plant = draft.plant_on[cell]
    price = BRIBE_FACTOR * PLANTS[plant.kind].build
    draft.pay(price, "bribe", plant.kind)
    draft.put_plant(CarburetorPlant(kind=plant.kind, owner=draft.current, cells=plant.cells))
    draft.tell("bribed", kind=plant.kind, cell=cell, price=price, victim=plant.owner)


def _kidnap(draft: Draft, cell: str, victim: int) -> None:
    there = [spot for spot in draft.span(cell) if spot in draft.crews[victim]]
    draft.pay(KIDNAP, "kidnap")
    draft.crews[victim].remove(there[0])
    draft.tell("kidnapped", cell=cell, price=KIDNAP, victim=victim)


_WORK = {"demolish": _demolish, "clean": _clean, "mine": _mine, "bribe": _bribe}
