"""Every pylon and link that a board could have: a triangular lattice over its dry land."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from roadgames.games.electricity.fit.layouts import SIZE
from roadgames.games.electricity.fit.obstacles import Patch
from roadgames.geo.geometry.arrays import Flags, Floats

Cell = tuple[int, int]
"""Half links from the start's side, and the row. A link always adds to the first."""
Links = dict[Cell, dict[Cell, int | None]]
"""By tail and then head, the index of the obstacle that a link lies over."""

_LINK, _ROW_HEIGHT = 100, 87
_HALF_LINKS, _ROWS = 31, 13
_STEPS = (1, -1), (2, 0), (1, 1)
_JITTER = 11
_LEAST_SPAN = 26
_LEAST_CROSSING = 14
_CLEARANCE = 3
_END_CLEARANCE = 35

CELLS = [(x, row) for x in range(_HALF_LINKS) for row in range(_ROWS) if (x + row) % 2 == 0]


class Lattice(NamedTuple):
    """The links that lie on some way from the start to the substation."""

    start: Cell
    goal: Cell
    links: Links


def cell_spots(*, runs_left: bool, random: Random | None = None) -> Floats:
    """Return where each of `CELLS` lies on the board. `random` moves each a little."""
    spots = (np.array(CELLS) - [_HALF_LINKS // 2, _ROWS // 2]) * [_LINK / 2, _ROW_HEIGHT]
    if random:
        spots += [[random.uniform(-_JITTER, _JITTER) for _ in "xy"] for _ in CELLS]
    return np.asarray((spots * [-1 if runs_left else 1, 1] + np.divide(SIZE, 2)).round())


def open_links(spots: Floats, room: shapely.Geometry, patches: Sequence[Patch]) -> Links:
    """List the links within `room`, but for any that only grazes an obstacle, or crosses two."""
    index = {cell: number for number, cell in enumerate(CELLS)}
    pairs = [(a, b) for a in CELLS for b in _ahead(a) if b in index]
    lines = np.asarray(shapely.linestrings(spots[[(index[a], index[b]) for a, b in pairs]]))
    shapes = np.array([patch.shape for patch in patches], dtype=object)
    line, patch = shapely.STRtree(shapes).query(lines, "dwithin", _CLEARANCE)
    is_open = shapely.contains(room, lines) & (np.bincount(line, minlength=len(lines)) <= 1)
    crossed = shapely.length(shapely.intersection(lines[line], shapes[patch]))
    is_open[line[crossed < _LEAST_CROSSING]] = False
    over = dict(zip(line.tolist(), patch.tolist(), strict=True))
    links: Links = {cell: {} for cell in CELLS}
    for number in np.flatnonzero(is_open).tolist():
        tail, head = pairs[number]
        links[tail][head] = over.get(number)
    return links


def span(links: Links, spots: Floats, patches: Sequence[Patch]) -> Lattice | None:
    """Choose a start in open country and a substation far from it, by a town if there is one."""
    points = np.asarray(shapely.points(spots))
    is_clear = shapely.distance(_together(patches), points) >= _END_CLEARANCE
    towns = [each for each in patches if each.kind == "city"]
    to_town = np.nan_to_num(shapely.distance(_together(towns), points), nan=np.inf)
    appeal = dict(zip(CELLS, np.maximum(0, 6 - to_town / 50).tolist(), strict=True))
    best: tuple[float, Lattice] | None = None
    for start in _clear_cells(is_clear, range(_HALF_LINKS - _LEAST_SPAN)):
        reached = _reached(start, links)
        for goal in _clear_cells(is_clear, range(start[0] + _LEAST_SPAN, _HALF_LINKS)):
            kept = _leading_to(goal, reached)
            if (
                len(kept.get(start, ())) == len(_STEPS)
                and sum(goal in to for to in kept.values()) > 1
            ):
                merit = len(kept) / 10 + appeal[goal] - abs(start[1] + goal[1] + 1 - _ROWS) / 2
                if best is None or merit > best[0]:
                    best = merit, Lattice(start, goal, kept)
    return best and best[1]


def _ahead(cell: Cell) -> list[Cell]:
    return [(cell[0] + x, cell[1] + rows) for x, rows in _STEPS]


def _together(patches: Sequence[Patch]) -> shapely.Geometry:
    return shapely.GeometryCollection([patch.shape for patch in patches])


def _clear_cells(is_clear: Flags, columns: range) -> list[Cell]:
    pairs = zip(CELLS, is_clear, strict=True)
    return [
        cell for cell, clear in pairs if clear and cell[0] in columns and 0 < cell[1] < _ROWS - 1
    ]


def _reached(start: Cell, links: Links) -> Links:
    """Keep what a line can reach. Its first two segments are free, so that none stops at once."""
    near, reached = {start, *_ahead(start)}, {start}
    kept: Links = {}
    for cell in CELLS:
        if cell in reached:
            exits = links[cell].items()
            kept[cell] = {to: over for to, over in exits if over is None or cell not in near}
            reached.update(kept[cell])
    return kept


def _leading_to(goal: Cell, links: Links) -> Links:
    kept: Links = {goal: {}}
    for cell in reversed(links):
        if exits := {to: over for to, over in links[cell].items() if to in kept}:
            kept[cell] = exits
    return kept
