"""Refuses a move that breaks a rule, and names the rule.

Every check raises IllegalMove and changes nothing. A price is checked when it is paid, by
`Draft.pay`.
"""

from roadgames.games.carburetor.constants import BURNERS, PLANTS, WASTE_ROOM, Fuel, Kind, WasteKind
from roadgames.games.carburetor.models import (
    Action,
    CarburetorBuild,
    CarburetorMove,
    CarburetorPlant,
    CarburetorWaste,
    Phase,
)
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.errors import against

# The moves that each phase takes, and the rule that asks for them.
_EXPECTED: dict[Phase, tuple[tuple[str, ...], str]] = {
    "setup": (("place",), "CAR-6"),
    "terrorist": (("terrorist",), "CAR-8"),
    "era": (("place",), "CAR-37"),
    "produce": (("produce",), "CAR-10"),
    "act": (("act", "finish"), "CAR-11"),
    "over": ((), "CAR-39"),
}
_HEAPS = {
    (kind, amount): CarburetorWaste(kind=kind, amount=amount)
    for kind, room in WASTE_ROOM.items()
    for amount in range(1, room + 1)
}


def steps_from(draft: Draft, cell: str) -> list[str]:
    """List the cells that a prospector can move to from this one."""
    span, beside = draft.span(cell), draft.island.beside
    near = beside[cell] if len(span) == 1 else dict.fromkeys(c for s in span for c in beside[s])
    return [to for to in near if to not in span and not draft.is_barred(to)]


def is_clear(draft: Draft, cell: str) -> bool:
    """Tell whether a site is free of plants, waste and terrorists."""
    return not (cell in draft.plant_on or cell in draft.waste or cell in draft.terrorists)


def with_one_more(heap: CarburetorWaste | None, kind: WasteKind) -> CarburetorWaste | None:
    """Return the heap with one more unit, or None if it has no room (CAR-19)."""
    if heap is None:
        return _HEAPS[kind, 1]
    return _HEAPS.get((kind, heap.amount + 1)) if heap.kind == kind else None


def fuel_room(draft: Draft, cell: str, fuel: Fuel) -> int:
    """Count the units of fuel that the plant on a cell can still take."""
    return draft.board.capacity.get(fuel, 1) - draft.fuel.get(cell, 0)


def check_phase(draft: Draft, move: CarburetorMove) -> None:
    """Check that a move is of the type that this step of the turn takes."""
    expected, rule = _EXPECTED[draft.phase]
    if move.type not in expected:
        message = f"This step of the turn takes the move {' or '.join(expected) or 'nothing'}."
        raise against(rule, "wrong_step", message, phase=draft.phase)


def check_terrorist(draft: Draft, cell: str) -> None:
    """Check that a terrorist stands on a cell."""
    if cell not in draft.terrorists:
        raise against("CAR-8", "no_terrorist", f"There is no terrorist on {cell}.", cell=cell)


def check_not_taken(number: int, lost: list[int]) -> None:
    """Check that a prospector is not among those that terrorists took earlier in the move."""
    if number in lost:
        raise against("CAR-R8", "no_prospector", "A terrorist has taken that prospector.")


def check_action(draft: Draft, action: Action) -> None:
    """Check one action of a prospector of the current player (CAR-11, CAR-22 to 28)."""
    number, crew = action.prospector, draft.crews[draft.current]
    if number >= len(crew):
        raise against("CAR-11", "no_prospector", "You have no such prospector.")
    if not draft.actions_left[number]:
        raise against("CAR-11", "no_actions_left", "That prospector has taken its two actions.")
    if action.type == "move":
        _check_walk(draft, crew[number], action.to)
    elif action.type == "build":
        _check_build(draft, crew[number], action)
    elif action.type == "kidnap":
        _check_kidnap(draft, crew[number], action.seat)
    else:
        _check_work(draft, crew[number], action.type)


def check_burner(draft: Draft, cell: str, burnt: set[str]) -> CarburetorPlant:
    """Return the current player's plant on a cell, if it has fuel and is not among `burnt`."""
    plant = _own_burner(draft, cell, "CAR-10")
    if cell in burnt:
        raise against("CAR-R4", "burns_once", f"The plant on {cell} burns once a turn.", cell=cell)
    if cell not in draft.fuel:
        raise against("CAR-17", "no_fuel", f"The plant on {cell} holds no fuel.", cell=cell)
    return plant


def check_dump(
    draft: Draft, plant: CarburetorPlant, cell: str, barred: set[str]
) -> CarburetorWaste:
    """Return a cell's waste after one more unit from a plant. `barred` cells take none."""
    island, home = draft.island, plant.cells[0]
    if cell not in island.reach[island.zone_of[home]]:
        message = f"{cell} is out of reach of the plant on {home}."
        raise against("CAR-20", "out_of_reach", message, cell=cell, plant=home)
    if cell in draft.plant_on:
        raise against("CAR-18", "waste_on_plant", f"A plant stands on {cell}.", cell=cell)
    if cell in barred:
        raise against("CAR-21", "cell_barred", f"A rival's prospector bars {cell}.", cell=cell)
    if heap := with_one_more(draft.waste.get(cell), BURNERS[plant.kind].waste):
        return heap
    raise against("CAR-19", "waste_full", f"{cell} has no room for that waste.", cell=cell)


def check_refuel(draft: Draft, cell: str, units: int) -> Fuel:
    """Check that the current player's plant on a cell can take these units. Return its fuel."""
    fuel = BURNERS[_own_burner(draft, cell, "CAR-12").kind].fuel
    if units > (room := fuel_room(draft, cell, fuel)):
        message = f"The plant on {cell} has room for {room} more, not {units}."
        raise against("CAR-12", "tank_full", message, cell=cell, room=room)
    return fuel


def check_ransom(draft: Draft) -> None:
    """Check that the current player has a prospector to ransom."""
    if not draft.held[draft.current]:
        raise against("CAR-31", "nobody_held", "You have no prospector left to ransom.")


def check_hire(draft: Draft) -> None:
    """Check that the current player may have one more prospector."""
    if not draft.spare_pieces(draft.current):
        rule = "CAR-R10" if draft.held[draft.current] else "CAR-13"
        raise against(rule, "crew_full", "You have six prospectors, counting those held.")


def _own_burner(draft: Draft, cell: str, rule: str) -> CarburetorPlant:
    plant = draft.plants.get(cell)
    if plant is None or plant.owner != draft.current or plant.kind not in BURNERS:
        raise against(rule, "no_burner", f"You have no fuel plant on {cell}.", cell=cell)
    return plant


def _check_walk(draft: Draft, cell: str, to: str) -> None:
    draft.check_open(to)
    if to in draft.span(cell):
        rule = "CAR-22" if to == cell else "CAR-16"
        raise against(rule, "already_there", f"That prospector is already on {to}.", cell=to)
    if to not in steps_from(draft, cell):
        raise against("CAR-22", "not_adjacent", f"{to} is not next to that prospector.", cell=to)


def _check_build(draft: Draft, cell: str, action: CarburetorBuild) -> None:
    kind, cells = action.kind, (cell, *action.beside)
    if kind != "fusion" and action.beside:
        raise against("CAR-23", "one_cell", "Only a fusion plant takes more than one cell.")
    for each in cells:
        _check_site(draft, each, kind)
    if kind == "fusion" and set(cells) not in map(set, draft.island.triangles[cell]):
        message = "Fusion takes three plain cells that all touch each other."
        raise against("CAR-R7", "no_triangle", message)


def _check_site(draft: Draft, cell: str, kind: Kind) -> None:
    terrain = PLANTS[kind].terrain
    if draft.island.terrain.get(cell) != terrain:
        message = f"A {kind} plant needs {terrain}, and {cell} is not."
        raise against("CAR-23", "wrong_terrain", message, kind=kind, terrain=terrain, cell=cell)
    obstacles = {
        "plant": cell in draft.plant_on,
        "mine": cell in draft.island.sources,
        "waste": cell in draft.waste,
    }
    for obstacle, present in obstacles.items():
        if present:
            message = f"{cell} is not free, because of the {obstacle} on it."
            raise against("CAR-23", "site_taken", message, cell=cell, obstacle=obstacle)
    if cell in draft.terrorists:
        raise against("CAR-R14", "terrorist_there", f"A terrorist holds {cell}.", cell=cell)


def _check_kidnap(draft: Draft, cell: str, victim: int) -> None:
    is_rival = victim != draft.current and victim < len(draft.crews)
    if not is_rival or set(draft.span(cell)).isdisjoint(draft.crews[victim]):
        message = f"That is not a rival with a prospector on {cell}."
        raise against("CAR-28", "no_victim", message, cell=cell)


def _check_work(draft: Draft, cell: str, work: str) -> None:
    plant = draft.plant_on.get(cell)
    if work == "demolish" and (plant is None or plant.owner != draft.current):
        raise against("CAR-24", "no_own_plant", f"You have no plant on {cell}.", cell=cell)
    if work == "clean" and cell not in draft.waste:
        raise against("CAR-25", "no_waste", f"There is no waste on {cell}.", cell=cell)
    if work == "mine" and cell not in draft.island.sources:
        raise against("CAR-26", "no_mine", f"There is no mine or well on {cell}.", cell=cell)
    if work == "bribe" and (plant is None or plant.owner == draft.current):
        raise against("CAR-27", "no_rival_plant", f"No rival has a plant on {cell}.", cell=cell)
