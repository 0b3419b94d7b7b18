"""What plants yield, and where their waste goes."""

from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse

from roadgames.games.carburetor.constants import (
    BURNERS,
    HYDRO_JUST_BELOW_ANOTHER,
    PLANTS,
    WASTE_ROOM,
    Kind,
    WasteKind,
)
from roadgames.games.carburetor.models import CarburetorBurn
from roadgames.games.carburetor.rules import legality
from roadgames.games.carburetor.rules.draft import Draft


def output(draft: Draft, kind: Kind, cell: str) -> int:
    """Return what a working plant of this kind yields on this cell now (CAR-14, 15)."""
    design = PLANTS[kind]
    if design.weather is None:
        return design.output
    base = design.output + (cell in draft.island.peninsulas)
    if kind == "hydro":
        for between, above in draft.island.upstream[cell]:
            if above in draft.plants:
                base = min(base, HYDRO_JUST_BELOW_ANOTHER + between)
                break
    return max(base + draft.markers[design.weather], 0)


def clean_yields(draft: Draft) -> list[int]:
    """Return what each seat's plants that need no fuel yield now."""
    yields = [0] * len(draft.cash)
    for cell, plant in draft.plants.items():
        if plant.kind not in BURNERS:
            yields[plant.owner] += output(draft, plant.kind, cell)
    return yields


def collect(draft: Draft) -> None:
    """Pay the current player for the plants that need no fuel."""
    plants = [plant for plant in draft.own_plants() if plant.kind not in BURNERS]
    before = draft.cash[draft.current]
    for plant in plants:
        draft.earn(output(draft, plant.kind, plant.cells[0]), "income", plant.kind)
    if plants:
        draft.tell("collected", count=len(plants), amount=draft.cash[draft.current] - before)


def barred_cells(draft: Draft) -> set[str]:
    """Return the cells that rivals' prospectors close to the current player's waste (CAR-21)."""
    return set().union(*draft.crews).difference(draft.crews[draft.current])


def dump_options(draft: Draft) -> dict[str, tuple[str, ...]]:
    """For each own plant that holds fuel, list the cells with room for its waste, best first."""
    outlets = _outlets(draft)
    cells = {outlet: _best_first(draft, *outlet) for outlet in set(outlets.values())}
    return {plant: cells[outlet] for plant, outlet in outlets.items()}


def have_room(draft: Draft) -> dict[str, bool]:
    """For each own plant that holds fuel, tell whether its waste has anywhere to go."""
    outlets = _outlets(draft)
    room = {outlet: any(_cells_with_room(draft, *outlet)) for outlet in set(outlets.values())}
    return {plant: room[outlet] for plant, outlet in outlets.items()}


def default_burns(
    draft: Draft, options: dict[str, tuple[str, ...]], spread: Collection[str] = ()
) -> tuple[CarburetorBurn, ...]:
    """Burn all that can burn: the richest plants first, and of those the most hemmed in.

    A cell in `spread` takes a second unit only when there is no other room.
    """
    heaps, burns = dict(draft.waste), []
    fouled: set[str] = set()

    def urgency(cell: str) -> tuple[int, int]:
        return -PLANTS[draft.plants[cell].kind].output, len(options[cell])

    for plant in sorted(options, key=urgency):
        kind = BURNERS[draft.plants[plant].kind].waste
        for cell in sorted(options[plant], key=fouled.__contains__) if fouled else options[plant]:
            if heap := legality.with_one_more(heaps.get(cell), kind):
                heaps[cell] = heap
                burns.append(CarburetorBurn(plant=plant, waste=cell))
                if cell in spread:
                    fouled.add(cell)
                break
    return tuple(burns)


def burn(draft: Draft, burns: Sequence[CarburetorBurn]) -> None:
    """Burn one unit in each of these plants, or raise IllegalMove."""
    barred, before = barred_cells(draft), draft.cash[draft.current]
    burnt: set[str] = set()
    for each in burns:
        plant = legality.check_burner(draft, each.plant, burnt)
        draft.waste[each.waste] = legality.check_dump(draft, plant, each.waste, barred)
        burnt.add(each.plant)
        if left := draft.fuel.pop(each.plant) - 1:
            draft.fuel[each.plant] = left
        draft.earn(PLANTS[plant.kind].output, "income", plant.kind)
    if burns:
        amount, cells = draft.cash[draft.current] - before, sorted({each.waste for each in burns})
        draft.tell("burned", count=len(burns), amount=amount, cells=list(cells))
    stuck = [cell for cell, room in have_room(draft).items() if not room and cell not in burnt]
    if stuck:
        draft.tell("waste_blocked", cells=list(stuck))


def _outlets(draft: Draft) -> dict[str, tuple[int, WasteKind]]:
    """Give the zone and the kind of waste of each own plant that holds fuel."""
    zone_of, seat = draft.island.zone_of, draft.current
    return {
        cell: (zone_of[cell], BURNERS[plant.kind].waste)
        for cell, plant in draft.plants.items()
        if plant.owner == seat and cell in draft.fuel
    }


def _cells_with_room(draft: Draft, zone: int, kind: WasteKind) -> Iterator[str]:
    closed, room, waste = barred_cells(draft).union(draft.plant_on), WASTE_ROOM[kind], draft.waste
    for cell in filterfalse(closed.__contains__, draft.island.reach[zone]):
        if cell not in waste or (waste[cell].amount < room and waste[cell].kind == kind):
            yield cell


def _best_first(draft: Draft, zone: int, kind: WasteKind) -> tuple[str, ...]:
    crew = draft.crews[draft.current]
    begun, empty, underfoot = [], [], []
    for cell in _cells_with_room(draft, zone, kind):
        if cell in draft.waste:
            begun.append(cell)
        elif cell in crew and cell in draft.island.sites:
            # The player has probably come here to build.
            underfoot.append(cell)
        else:
            empty.append(cell)
    return (*begun, *empty, *underfoot)
