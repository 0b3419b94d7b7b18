"""Makes the board for one layout: real obstacles, and pylons that make a game of them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from roadgames.games.common.names import LONGEST_NAME, Name
from roadgames.games.electricity.board.components import (
    ElectricityBoard,
    ElectricityLink,
    ElectricityNode,
    ElectricityObstacle,
    ElectricityScenery,
    NodeKind,
    Spot,
)
from roadgames.games.electricity.constants import VOUCHER_FOR, VOUCHERS
from roadgames.games.electricity.fit.design import faults
from roadgames.games.electricity.fit.lattice import CELLS, Cell, Links, cell_spots, open_links, span
from roadgames.games.electricity.fit.layouts import SIZE, Layout, land_for
from roadgames.games.electricity.fit.network import choose_network
from roadgames.games.electricity.fit.obstacles import Patch, invented_patches, real_patches
from roadgames.games.electricity.fit.signs import Signs
from roadgames.games.electricity.models import ElectricityOptions
from roadgames.games.errors import SetupError
from roadgames.geo import Region
from roadgames.geo.geometry.shapes import area_of
from roadgames.geo.land.backdrop import draw_backdrop
from roadgames.geo.land.survey import Land
from roadgames.geo.land.window import Window

FEWEST_REAL_OBSTACLES = 3
_INVENTED_NAMES = {
    "nature": Name(en="Invented wood", fr="Bois inventé"),
    "water": Name(en="Invented pond", fr="Étang inventé"),
    "farmland": Name(en="Invented fields", fr="Champs inventés"),
}
_ABOUT = (
    "The roadgames project's own design, made from the map round {:.5f},{:.5f} in layout {}. The"
    " pylons, the wind and solar farms, the substation and the obstacles that are marked invented"
    " are not real."
)


class Plan(NamedTuple):
    """A board's obstacles and links, before it is drawn."""

    patches: Sequence[Patch]
    links: Links
    start: Cell
    spots: dict[Cell, Spot]
    faults_of_looks: float


def lay_board(region: Region, options: ElectricityOptions) -> ElectricityBoard:
    """Make the board for a position and a layout, or raise SetupError."""
    if not isinstance(options.centre, tuple) or options.layout is None:
        raise TypeError("a fit must complete the options first")
    layout = Layout.of_number(options.layout)
    land = land_for(region.content, options.centre, layout.width_km)
    if (plan := plan_board(land, layout)) is None:
        message = f"Layout {options.layout} gives no game here. Leave it out, and one is chosen."
        raise SetupError("unplayable_layout", message)
    return draw_board(land, layout, plan)


def plan_board(land: Land, layout: Layout) -> Plan | None:
    """Find obstacles and links that make a game, if this layout has them."""
    window, random = layout.window(), Random(layout.number)
    if len(real := real_patches(land, window)) < FEWEST_REAL_OBSTACLES:
        return None
    room = _room(land, window)
    spots = cell_spots(runs_left=layout.runs_left, random=random)
    inner = spots[np.abs(spots - np.divide(SIZE, 2)).dot([1 / 620, 1 / 900]) < 1]
    patches = [*real, *invented_patches(real, room, inner, layout.spare_obstacles, random)]
    if (lattice := span(open_links(spots, room, patches), spots, patches)) is None:
        return None
    vouchers = [1 << VOUCHERS.index(VOUCHER_FOR[patch.kind]) for patch in patches]
    if (links := choose_network(lattice, vouchers, random)) is None:
        return None
    for invented in range(len(real), len(patches)):
        without = {
            tail: {head: None if over == invented else over for head, over in exits.items()}
            for tail, exits in links.items()
        }
        if not faults(without, lattice.start, vouchers).of_play:
            links = without
    at = {cell: (int(x), int(y)) for cell, (x, y) in zip(CELLS, spots.tolist(), strict=True)}
    looks = faults(links, lattice.start, vouchers).of_looks
    return Plan(patches, links, lattice.start, {cell: at[cell] for cell in sorted(links)}, looks)


def draw_board(land: Land, layout: Layout, plan: Plan) -> ElectricityBoard:
    """Give a plan its ids, signs, scenery and backdrop."""
    window = layout.window()
    nodes = dict(zip(plan.spots, _nodes(plan), strict=True))
    pairs = [(tail, head) for tail in plan.spots for head in sorted(plan.links[tail])]
    crossed = {plan.links[tail][head] for tail, head in pairs}
    patches = {n: each for n, each in enumerate(plan.patches) if n in crossed or not each.invented}
    ids = {number: f"{patch.kind}{number}" for number, patch in patches.items()}
    signs = Signs(list(nodes.values()), [(plan.spots[a], plan.spots[b]) for a, b in pairs])
    obstacles = [_obstacle(ids[number], patch, signs) for number, patch in patches.items()]
    open_land = _room(land, window) - shapely.union_all([each.shape for each in patches.values()])
    farms = signs.place_farms(plan.spots[plan.start], open_land)
    backdrop, signed = draw_backdrop(land, window), {each.name for each in patches.values()}
    waters = [each.shape for each in patches.values() if each.kind == "water" and each.name]
    names = (
        signs.place_name(name)
        for name in backdrop.names
        if name.text not in signed and not shapely.contains_xy(waters, *name.at).any()
    )
    return ElectricityBoard(
        about=_ABOUT.format(*land.centre, layout.number),
        size=SIZE,
        nodes=tuple(nodes.values()),
        links=tuple(
            ElectricityLink(
                tail=nodes[tail].id,
                head=nodes[head].id,
                obstacle=None if (over := plan.links[tail][head]) is None else ids[over],
            )
            for tail, head in pairs
        ),
        obstacles=tuple(obstacles),
        scenery=tuple(
            ElectricityScenery(kind="solar" if number % 2 else "turbine", at=spot)
            for number, spot in enumerate(farms)
        ),
        backdrop=backdrop.model_copy(update={"names": tuple(filter(None, names))}),
    )


def _room(land: Land, window: Window) -> shapely.Geometry:
    """Return where pylons may stand: the mapped land, in board units."""
    return window.shown(area_of(land.dry & land.mapped))


def _nodes(plan: Plan) -> Iterator[ElectricityNode]:
    real = [each for each in plan.patches if not each.invented]
    buried = [each.shape for each in real if VOUCHER_FOR[each.kind] == "underground"]
    for number, (cell, spot) in enumerate(plan.spots.items()):
        kind: NodeKind = "junction" if shapely.contains_xy(buried, *spot).any() else "pylon"
        if cell == plan.start or not plan.links[cell]:
            kind = "start" if cell == plan.start else "substation"
            yield ElectricityNode(id=kind, at=spot, kind=kind)
        else:
            yield ElectricityNode(id=f"{kind[0]}{number}", at=spot, kind=kind)


def _obstacle(obstacle_id: str, patch: Patch, signs: Signs) -> ElectricityObstacle:
    real_name = Name.model_validate(patch.name[:LONGEST_NAME]) if patch.name else None
    name = _INVENTED_NAMES[patch.kind] if patch.invented else real_name
    corners = shapely.get_coordinates(patch.shape)[:-1].clip(0).tolist()
    return ElectricityObstacle(
        id=obstacle_id,
        kind=patch.kind,
        name=name,
        label_at=signs.place(patch.shape, name.fr if name else ""),
        outline=tuple((int(x), int(y)) for x, y in corners),
        invented=patch.invented,
    )
