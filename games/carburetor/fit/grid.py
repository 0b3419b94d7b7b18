"""Lays the hexagonal cells over an area, and says which are land."""

import math
from collections.abc import Iterable
from itertools import groupby

import numpy as np
import shapely

from roadgames.games.carburetor.board.components import SIDE_CELLS
from roadgames.games.carburetor.board.place import ROW_HEIGHT, middle_of
from roadgames.games.carburetor.fit.area import Area
from roadgames.games.carburetor.fit.rating import no_board
from roadgames.games.common import hexes
from roadgames.games.common.hexes import Hex
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.land.survey import Cover
from roadgames.geo.land.window import Window

# As many as the project's own island has, for which the cards were designed.
_LAND_CELLS = 165
_LEAST_LAND_CELLS = 110
# The cells that a board has beyond its land, across: the ring of sea, and room to shift.
_MARGIN = 2.5
_LAND_SHARE, _LAKE_SHARE = 0.45, 0.4
_ANGLES = np.arange(hexes.SIDES) * math.tau / hexes.SIDES
_CORNERS = np.column_stack([np.sin(_ANGLES), np.cos(_ANGLES)]) / math.sqrt(3)
_SAMPLES = np.vstack(
    [(0, 0), 0.4 * _CORNERS, 0.8 * _CORNERS, 0.4 * (_CORNERS + np.roll(_CORNERS, 1, axis=0))]
)
# Steps of the R2 sequence, which spreads the shifts evenly over a cell.
_SHIFT = np.array([0.7548776662, 0.5698402910])


class Grid:
    """Cells on the land, with north at the top. Its `land` is one piece, with water all round."""

    def __init__(self, area: Area, shape: shapely.Geometry, shift: int) -> None:
        self.survey = area.land
        west, south, east, north = shape.bounds
        across, down = east - west, (north - south) / ROW_HEIGHT
        cell_m = max(
            math.sqrt(shape.area / (_LAND_CELLS * ROW_HEIGHT)),
            max(across, down) / (SIDE_CELLS - _MARGIN),
        )
        self.columns, self.rows = (
            min(math.ceil(metres / cell_m + _MARGIN), SIDE_CELLS) for metres in (across, down)
        )
        x, y = ((0.5 + shift * _SHIFT) % 1 - 0.5) * cell_m
        self.window = Window(
            middle=((west + east) / 2 + x, (south + north) / 2 + y),
            size=(self.columns + 0.5, round((self.rows - 1) * ROW_HEIGHT + 1, 3)),
            metres_per_unit=cell_m,
        )
        cells = [(c - r // 2, r) for r in range(self.rows) for c in range(self.columns)]
        lakes = self._covered(cells, area.land.cover("water"), _LAKE_SHARE)
        self.real_water = lakes | set(cells) - self._covered(cells, area.land.dry, _LAND_SHARE)
        """The cells that are sea or lake on the map too."""
        whole = set(cells)
        inner = [cell for cell in cells if whole.issuperset(hexes.neighbours(cell))]
        dry = self._covered(inner, shape, _LAND_SHARE) - lakes
        largest = max(hexes.groups(c for c in cells if c in dry), key=len, default=frozenset())
        self.land = [cell for cell in cells if cell in largest]
        """In reading order."""

    def outlines(self, cells: Iterable[Hex]) -> list[shapely.Polygon]:
        """Return each cell's hexagon, in metres."""
        return [shapely.Polygon(self.window.spots_on_land(middle_of(c) + _CORNERS)) for c in cells]

    def shares(self, *kinds: Cover) -> dict[Hex, float]:
        """Return how much of each land cell these kinds of cover take."""
        outlines = self.outlines(self.land)
        total = np.sum([self.survey.shares(outlines, kind) for kind in kinds], axis=0)
        return dict(zip(self.land, total.tolist(), strict=True))

    def cells_under(self, spots: Floats) -> list[Hex]:
        """Return the cell under each row of x and y in metres. It may lie off the board."""
        x, y = (self.window.spots_on_board(spots.reshape(-1, 2)) - middle_of((0, 0))).T
        # The nearest middle is in one of the two rows on either side.
        rows = np.floor(y / ROW_HEIGHT) + np.array([[0], [1]])
        columns = np.round(x - rows / 2)
        nearer = np.hypot(columns + rows / 2 - x, rows * ROW_HEIGHT - y).argmin(axis=0)
        pairs = np.column_stack([np.choose(nearer, columns), np.choose(nearer, rows)])
        return [(q, r) for q, r in pairs.astype(int).tolist()]

    def cells_along(self, line: shapely.Geometry) -> list[Hex]:
        """Return the cells that a line runs through, in order. Each touches the next."""
        spots = shapely.get_coordinates(shapely.segmentize(line, self.window.metres_per_unit / 4))
        return [cell for cell, _ in groupby(self.cells_under(spots))]

    def _covered(self, cells: list[Hex], shape: shapely.Geometry, share: float) -> set[Hex]:
        middles = np.array([middle_of(cell) for cell in cells]).reshape(-1, 1, 2)
        spots = self.window.spots_on_land(middles + _SAMPLES)
        shapely.prepare(shape)
        shares = shapely.contains_xy(shape, spots[..., 0], spots[..., 1]).mean(axis=1)
        return {cell for cell, covered in zip(cells, shares, strict=True) if covered >= share}


def lay_grid(area: Area, shift: int) -> Grid:
    """Lay cells of the size that gives about 165 of land, or raise SetupError."""
    grid = Grid(area, area.shape, shift)
    if grid.land:
        # Outlying islands and lakes took a part of the cells, so measure again without them.
        kept = shapely.union_all(grid.outlines(grid.land)).buffer(grid.window.metres_per_unit / 2)
        grid = max(grid, Grid(area, area.shape & kept, shift), key=lambda each: len(each.land))
    if len(grid.land) < _LEAST_LAND_CELLS:
        raise no_board("too_narrow")
    return grid
