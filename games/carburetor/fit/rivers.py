"""Traces the map's rivers through the cells."""

from collections.abc import Iterator
from itertools import groupby, pairwise

import shapely

from roadgames.games.carburetor.fit.grid import Grid
from roadgames.games.common.hexes import Hex, neighbours
from roadgames.geo.land.survey import LineKind

_LEAST_CELLS, _MOST_CELLS = 6, 28
_SHORTEST = 3
_LINES_TRIED = 60

Flow = dict[Hex, Hex | None]
"""Each river cell, and the cell that it flows into. A mouth has None."""


def trace_rivers(grid: Grid) -> Flow:
    """Follow the longest rivers, and streams too if the rivers are few. It may find none."""
    flow: Flow = {}
    wanted: dict[LineKind, int] = {"river": _MOST_CELLS, "stream": 2 * _LEAST_CELLS}
    for kind, enough in wanted.items():
        for course in sorted(_courses(grid, kind), key=len, reverse=True):
            fresh = sum(cell not in flow for cell in course)
            if len(flow) >= enough or (flow and len(flow) + fresh > _MOST_CELLS):
                continue
            if fresh >= _SHORTEST or (fresh and flow.get(course[0], course[0]) is None):
                _add(flow, course[-_MOST_CELLS:])
    return flow if len(flow) >= _LEAST_CELLS else {}


def invent_river(grid: Grid) -> Flow:
    """Run a river from far inland down to the water."""
    land = set(grid.land)
    flow: Flow = {cell: None for cell in grid.land if not land.issuperset(neighbours(cell))}
    queue = list(flow)
    for cell in queue:
        for other in neighbours(cell):
            if other in land and other not in flow:
                flow[other] = cell
                queue.append(other)
    return {cell: flow[cell] for cell in _downstream(flow, queue[-1])}


def courses_of(flow: Flow) -> list[list[Hex]]:
    """List the rivers from source to mouth, longest first. A tributary ends on what it joins."""
    fed = set(flow.values())
    whole = (list(_downstream(flow, cell)) for cell in flow if cell not in fed)
    courses: list[list[Hex]] = []
    for course in sorted(whole, key=len, reverse=True):
        own = sum(not any(cell in other for other in courses) for cell in course)
        courses.append(course[: own + 1])
    return courses


def _courses(grid: Grid, kind: LineKind) -> Iterator[list[Hex]]:
    """Yield the stretches of land cells that the longest lines run through, without loops."""
    lines, land = grid.survey.lines(kind), set(grid.land)
    lines = lines[shapely.intersects(lines, grid.window.outline) & (shapely.length(lines) > 0)]
    for line in sorted(lines, key=lambda line: -line.length)[:_LINES_TRIED]:
        for is_land, cells in groupby(grid.cells_along(line), land.__contains__):
            if is_land:
                yield _straightened(list(cells))


def _straightened(cells: list[Hex]) -> list[Hex]:
    """Go from each cell to the last of the course that it touches."""
    last = {cell: index for index, cell in enumerate(cells)}
    course = [cells[0]]
    while (ahead := max(last.get(c, 0) for c in neighbours(course[-1]))) > last[course[-1]]:
        course.append(cells[ahead])
    return course


def _add(flow: Flow, course: list[Hex]) -> None:
    """Add a course, as far as the first river that it meets and that already flows on."""
    flow.setdefault(course[0], None)
    for cell, after in pairwise(course):
        if flow[cell] is not None or cell in _downstream(flow, after):
            return
        flow[cell] = after
        flow.setdefault(after, None)


def _downstream(flow: Flow, cell: Hex | None) -> Iterator[Hex]:
    while cell is not None:
        yield cell
        cell = flow.get(cell)
