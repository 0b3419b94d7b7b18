"""What a prospector does on its cell (CAR-22 to 28)."""

from roadgames.games.carburetor.draft import Draft
from roadgames.games.carburetor.shapes import Action, CarburetorBuild, CarburetorPlant
from roadgames.games.carburetor.tariff import BRIBE_FACTOR, CLEANING, KIDNAP, PLANTS, Kind
from roadgames.games.errors import against


def take(draft: Draft, action: Action) -> None:
    """Take one action for the current player, or raise IllegalMove."""
    number, crew = action.prospector, draft.crews[draft.current]
    if number >= len(crew):
        raise against("CAR-11", "no_prospector", "You have no such prospector.")
    if not draft.actions_left[number]:
        raise against("CAR-11", "no_actions_left", "That prospector has taken its two actions.")
    if action.type == "move":
        _walk(draft, number, action.to)
    elif action.type == "build":
        _build(draft, crew[number], action)
    elif action.type == "kidnap":
        _kidnap(draft, crew[number], action.seat)
    else:
        _WORK[action.type](draft, crew[number])
    draft.actions_left[number] -= 1


def steps_from(draft: Draft, cell: str) -> list[str]:
    """List the cells that a prospector can move to from this one."""
    span, beside = draft.span(cell), draft.island.beside
    near = beside[cell] if len(span) == 1 else dict.fromkeys(c for s in span for c in beside[s])
    return [to for to in near if to not in span and to not in draft.terrorists]


def is_clear(draft: Draft, cell: str) -> bool:
    """Tell whether a site is free of plants, waste and terrorists."""
    return not (cell in draft.plant_on or cell in draft.waste or cell in draft.terrorists)


def _walk(draft: Draft, number: int, to: str) -> None:
    crew = draft.crews[draft.current]
    draft.check_open(to)
    if to in draft.span(crew[number]):
        rule = "CAR-22" if to == crew[number] else "CAR-16"
        raise against(rule, "already_there", f"That prospector is already on {to}.", cell=to)
    if to not in steps_from(draft, crew[number]):
        raise against("CAR-22", "not_adjacent", f"{to} is not next to that prospector.", cell=to)
    last = draft.events[-1] if draft.events else None
    start = crew[number]
    # Two steps in a row read as one walk.
    if last and last.code == "moved" and last.params["prospector"] == number:
        start = str(draft.events.pop().params["cell"])
    crew[number] = to
    draft.tell("moved", prospector=number, cell=start, to=to)


def _build(draft: Draft, cell: str, action: CarburetorBuild) -> None:
    kind, cells = action.kind, (cell, *action.beside)
    if kind != "fusion" and action.beside:
        raise against("CAR-23", "one_cell", "Only a fusion plant takes more than one cell.")
    for each in cells:
        _check_site(draft, each, kind)
    if kind == "fusion" and set(cells) not in map(set, draft.island.triangles[cell]):
        message = "Fusion takes three plain cells that all touch each other."
        raise against("CAR-R7", "no_triangle", message)
    price = PLANTS[kind].build
    draft.pay(price, "build", kind)
    draft.put_plant(CarburetorPlant(kind=kind, owner=draft.current, cells=cells))
    draft.tell("built", kind=kind, cell=cell, price=price)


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


def _demolish(draft: Draft, cell: str) -> None:
    plant = draft.plant_on.get(cell)
    if plant is None or plant.owner != draft.current:
        raise against("CAR-24", "no_own_plant", f"You have no plant on {cell}.", cell=cell)
    price = PLANTS[plant.kind].demolish
    draft.pay(price, "demolish", plant.kind)
    draft.remove_plant(plant)
    draft.tell("demolished", kind=plant.kind, cell=cell, price=price)


def _clean(draft: Draft, cell: str) -> None:
    if cell not in draft.waste:
        raise against("CAR-25", "no_waste", f"There is no waste on {cell}.", cell=cell)
    kind = draft.waste.pop(cell).kind
    draft.pay(CLEANING[kind], "clean", kind)
    draft.tell("cleaned", kind=kind, cell=cell, price=CLEANING[kind])


def _mine(draft: Draft, cell: str) -> None:
    if (fuel := draft.island.sources.get(cell)) is None:
        raise against("CAR-26", "no_mine", f"There is no mine or well on {cell}.", cell=cell)
    draft.discounts[fuel] = draft.discounts.get(fuel, 0) + 1
    draft.tell("mined", fuel=fuel, cell=cell, discount=draft.discounts[fuel])


def _bribe(draft: Draft, cell: str) -> None:
    plant = draft.plant_on.get(cell)
    if plant is None or plant.owner == draft.current:
        raise against("CAR-27", "no_rival_plant", f"No rival has a plant on {cell}.", cell=cell)
    price = BRIBE_FACTOR * PLANTS[plant.kind].build
    draft.pay(price, "bribe", plant.kind)
    draft.put_plant(CarburetorPlant(kind=plant.kind, owner=draft.current, cells=plant.cells))
    draft.tell("bribed", kind=plant.kind, cell=cell, price=price, victim=plant.owner)


def _kidnap(draft: Draft, cell: str, victim: int) -> None:
    is_rival = victim != draft.current and victim < len(draft.crews)
    there = [spot for spot in draft.span(cell) if is_rival and spot in draft.crews[victim]]
    if not there:
        message = f"That is not a rival with a prospector on {cell}."
        raise against("CAR-28", "no_victim", message, cell=cell)
    draft.pay(KIDNAP, "kidnap")
    draft.crews[victim].remove(there[0])
    draft.tell("kidnapped", cell=cell, price=KIDNAP, victim=victim)


_WORK = {"demolish": _demolish, "clean": _clean, "mine": _mine, "bribe": _bribe}
