"""Puts together the board of a real place."""

from collections.abc import Iterable

import numpy as np

from roadgames.games.carburetor.board.components import WATER, CarburetorBoard, cell_at
from roadgames.games.carburetor.board.island import Island
from roadgames.games.carburetor.board.place import LONGEST_NAME, middle_of
from roadgames.games.carburetor.fit.area import RADII_M, Area, area_round, survey
from roadgames.games.carburetor.fit.grid import Grid, lay_grid
from roadgames.games.carburetor.fit.rating import no_board
from roadgames.games.carburetor.fit.terrain import Terrain
from roadgames.games.carburetor.models import CarburetorOptions
from roadgames.games.common.hexes import Hex
from roadgames.games.components import shipped
from roadgames.geo import Region
from roadgames.geo.land.backdrop import draw_backdrop

EXTENTS = len(RADII_M)
"""A layout is its extent, plus this many for each shift of the cells."""
_ABOUT = (
    "The island is made from a map, © OpenStreetMap contributors, ODbL 1.0, except for what "
    "`invented` lists. The fate cards, era curves and fuel capacity are this project's own design."
)
_SETTLEMENTS = ("city", "town", "village")
# In cells' widths. A port often lies on a cell that is mostly sea.
_NAMED_WITHIN = 0.9


def lay(region: Region, options: CarburetorOptions) -> CarburetorBoard:
    """Make the board for completed options, or raise SetupError."""
    assert isinstance(options.centre, tuple)
    assert options.layout is not None
    shift, extent = divmod(options.layout, EXTENTS)
    land = survey(region, options.centre, extent)
    return lay_area(area_round(land, options.centre, extent), shift)


def lay_area(area: Area, shift: int) -> CarburetorBoard:
    """Make an area's board, with the project's own cards and prices, or raise SetupError."""
    grid = lay_grid(area, shift)
    terrain = Terrain(grid)
    rows = [
        " " * (r % 2)
        + " ".join(terrain.signs.get((c - r // 2, r), WATER) for c in range(grid.columns))
        for r in range(grid.rows)
    ]
    board = CarburetorBoard.model_validate(
        dict(shipped("carburetor", CarburetorBoard))
        | {
            "about": _ABOUT,
            "island": rows,
            "rivers": [_named(river) for river in terrain.rivers],
            "sources": {fuel: _named(cells) for fuel, cells in terrain.sources.items()},
            "vane": cell_at(terrain.vane),
            "hideouts": _named(terrain.hideouts),
            "invented": {what: _named(cells) for what, cells in terrain.invented.items() if cells},
            "names": _names(grid),
            "backdrop": draw_backdrop(area.land, grid.window),
        }
    )
    if not any(Island(board).triangles.values()):
        raise no_board("too_narrow")
    return board


def _named(cells: Iterable[Hex]) -> list[str]:
    return [cell_at(cell) for cell in cells]


def _names(grid: Grid) -> dict[str, str]:
    """Name each land cell after its chief town or village, or else a peak, or any other place."""
    places = grid.survey.places
    sites = [place for place in places if place.kind in _SETTLEMENTS]
    sites += [feature for feature in grid.survey.features if feature.kind == "peak"] + places
    spots = grid.window.spots_on_board(np.array([(s.x, s.y) for s in sites]).reshape(-1, 1, 2))
    away = np.linalg.norm(spots - [middle_of(cell) for cell in grid.land], axis=2)
    chief: dict[str, str] = {}
    for site, nearest, cells_away in zip(sites, away.argmin(1), away.min(1), strict=True):
        if site.name and cells_away <= _NAMED_WITHIN:
            chief.setdefault(cell_at(grid.land[nearest]), site.name[:LONGEST_NAME])
    return chief
