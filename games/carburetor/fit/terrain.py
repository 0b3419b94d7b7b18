"""Gives each land cell its terrain from the map, and invents what the rules need besides."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np
import shapely

from roadgames.games.carburetor.board.components import PENINSULA
from roadgames.games.carburetor.board.place import Invention, middle_of
from roadgames.games.carburetor.constants import HIDEOUT_FACES, Fuel
from roadgames.games.carburetor.fit import rivers
from roadgames.games.carburetor.fit.area import subdivided
from roadgames.games.carburetor.fit.grid import Grid
from roadgames.games.carburetor.fit.rating import no_board
from roadgames.games.common.hexes import Hex, neighbour, neighbours

_PLAIN, _COAST, _DESERT, _RIVER, _MOUNTAIN, _HIDEOUT = ".cdr^H"
_LEAST = {_PLAIN: 40, _COAST: 12, _DESERT: 6, _MOUNTAIN: 3}
_MOST = {_DESERT: 20, _MOUNTAIN: 45}
_SOURCES: tuple[Fuel, ...] = ("coal", "uranium", "coal", "uranium", "oil", "oil")
_VANES_TRIED = 19
_LEAST_MAPPED = 1 / 3
# A lower top is a mountain only if it is at least this high, and half as high as the highest.
_LOWEST_PEAK_M = 150
# The shares of a cell that decide its terrain.
_ROCKY, _OPEN, _TOWN, _WET, _QUARRIED = 0.15, 0.15, 0.15, 0.15, 0.01
# In cells' widths. A cell with less road than this, joined to a peak, is taken for hills.
_LITTLE_ROAD = 0.5
_PENINSULA_SIDES = 4


class Terrain:
    """The terrain, rivers, mines and hideouts on a grid. `signs` are those of a board's rows."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self.signs = grid, dict.fromkeys(grid.land, _PLAIN)
        self._built, self._road = grid.shares("built"), _road_lengths(grid)
        if len(self._mapped_cells()) < _LEAST_MAPPED * len(grid.land):
            raise no_board("too_bare")
        ring = dict.fromkeys(c for cell in grid.land for c in neighbours(cell))
        self.invented: dict[Invention, list[Hex]] = {
            "sea": [c for c in ring if c not in self.signs and c not in grid.real_water]
        }
        if not (flow := rivers.trace_rivers(grid)):
            flow = rivers.invent_river(grid)
            self.invented["river"] = list(flow)
        self._mark(flow, _RIVER)
        self.rivers = rivers.courses_of(flow)
        self.vane, self.hideouts = self._vane_and_hideouts()
        self._mark(self.hideouts, _HIDEOUT, "hideout")
        self._add_mountains()
        self._add_deserts()
        self._add_coast()
        self.sources = self._sources()

    def _mapped_cells(self) -> set[Hex]:
        """Return the land cells on which the map has a road, a place or a shore."""
        spots = np.array([(place.x, place.y) for place in self._grid.survey.places])
        cells = {*self._road, *self._grid.cells_under(spots)}
        return {cell for cell in self.signs if cell in cells or self._real_water_sides(cell)}

    def _plains(self) -> list[Hex]:
        return self._with(_PLAIN)

    def _with(self, sign: str) -> list[Hex]:
        return [cell for cell, each in self.signs.items() if each == sign]

    def _mark(self, cells: Iterable[Hex], sign: str, invention: Invention | None = None) -> None:
        for cell in cells:
            self.signs[cell] = sign
            if invention:
                self.invented.setdefault(invention, []).append(cell)

    def _make_up(
        self, sign: str, invention: Invention, fitness: Callable[[Hex], float | None]
    ) -> None:
        """Invent cells of a terrain until there are enough, beside the others where possible."""

        def rank(cell: Hex) -> tuple[bool, bool, float]:
            joins = any(self.signs.get(other) == sign for other in neighbours(cell))
            return self._built[cell] < _TOWN, joins, fitness(cell) or 0

        for _ in range(_LEAST[sign] - len(self._with(sign))):
            if cells := [cell for cell in self._plains() if fitness(cell) is not None]:
                self._mark([max(cells, key=rank)], sign, invention)

    def _water_sides(self, cell: Hex) -> int:
        return sum(other not in self.signs for other in neighbours(cell))

    def _real_water_sides(self, cell: Hex) -> int:
        return sum(c in self._grid.real_water and c not in self.signs for c in neighbours(cell))

    def _vane_and_hideouts(self) -> tuple[Hex, list[Hex]]:
        """Put the vane near the middle, where its hideouts fall on remote headlands (CAR-29)."""
        middle = np.mean([middle_of(cell) for cell in self.signs], axis=0)
        central = sorted(self._plains(), key=lambda cell: math.dist(middle_of(cell), middle))

        def hideouts(vane: Hex) -> list[Hex]:
            ends = []
            for face in HIDEOUT_FACES:
                cell = vane
                while neighbour(cell, face - 1) in self.signs:
                    cell = neighbour(cell, face - 1)
                ends.append(cell)
            return ends

        def remoteness(vane: Hex) -> float:
            return sum(self._water_sides(c) - 10 * self._built[c] for c in hideouts(vane))

        free = [v for v in central if all(self.signs[c] == _PLAIN and c != v for c in hideouts(v))]
        if not free:
            raise no_board("too_narrow")
        vane = max(free[:_VANES_TRIED], key=remoteness)
        return vane, hideouts(vane)

    def _add_mountains(self) -> None:
        """Take the high peaks and bare rock, and then the roadless land that joins them."""
        grid = self._grid
        peaks = [site for site in grid.survey.features if site.kind == "peak"]
        under = grid.cells_under(np.array([(peak.x, peak.y) for peak in peaks]))
        tops = [(c, p.height_m) for c, p in zip(under, peaks, strict=True) if c in self.signs]
        high = max([_LOWEST_PEAK_M, *(height / 2 for _, height in tops if height)])
        wet = grid.shares("water")
        roadless = {c for c in self.signs if self._road[c] < _LITTLE_ROAD and wet[c] < _WET}
        # A peak of unknown height counts where few roads go.
        cells = [cell for cell, height in tops if (height >= high if height else cell in roadless)]
        cells += [cell for cell, share in grid.shares("rock").items() if share >= _ROCKY]
        for cell in cells:
            cells += [c for c in neighbours(cell) if c in roadless and c not in cells]
        wild = [
            c for c in dict.fromkeys(cells) if self.signs[c] == _PLAIN and self._built[c] < _TOWN
        ]
        self._mark(wild[: _MOST[_MOUNTAIN]], _MOUNTAIN)
        self._make_up(
            _MOUNTAIN, "mountain", lambda c: -self._road[c] - self._water_sides(c) - 9 * wet[c]
        )

    def _add_deserts(self) -> None:
        bare = self._grid.shares("sand", "heath", "airport", "quarry")
        cells = sorted((c for c in self._plains() if bare[c] >= _OPEN), key=lambda c: -bare[c])
        self._mark(cells[: _MOST[_DESERT]], _DESERT)
        covered = self._grid.shares("wood", "built", "water")
        self._make_up(_DESERT, "desert", lambda cell: bare[cell] - covered[cell])

    def _add_coast(self) -> None:
        """Take the shore of real water. Its most sheltered cells stay plain if plains are few."""
        plains = self._plains()
        shore = sorted(filter(self._real_water_sides, plains), key=self._real_water_sides)[::-1]
        self._mark(shore[: max(len(plains) - _LEAST[_PLAIN], _LEAST[_COAST])], _COAST)
        self._make_up(_COAST, "coast", lambda cell: self._water_sides(cell) or None)
        coast = self._with(_COAST)
        if tips := [cell for cell in coast if self._real_water_sides(cell) >= _PENINSULA_SIDES]:
            self._mark(tips, PENINSULA)
        elif coast:
            self._mark([max(coast, key=self._water_sides)], PENINSULA, "peninsula")

    def _sources(self) -> dict[Fuel, list[Hex]]:
        """Put two mines of each fuel in the largest quarries, or else far apart, and two wells."""
        quarried = self._grid.shares("quarry")
        ground = (_PLAIN, _DESERT, _MOUNTAIN)
        free = [cell for cell, sign in self.signs.items() if sign in ground and cell != self.vane]
        taken = list(self.hideouts)
        sources: dict[Fuel, list[Hex]] = {}

        def apart(cell: Hex) -> float:
            return min(math.dist(middle_of(cell), middle_of(other)) for other in taken)

        for fuel in _SOURCES:
            quarries = [c for c in free if fuel != "oil" and quarried[c] >= _QUARRIED]
            cell = max(quarries, key=quarried.__getitem__, default=None)
            if cell is None:
                cell = max(free, key=lambda c: apart(c) - self._water_sides(c) - 9 * self._built[c])
                self.invented.setdefault("source", []).append(cell)
            free.remove(cell)
            taken.append(cell)
            sources.setdefault(fuel, []).append(cell)
        return sources


def _road_lengths(grid: Grid) -> defaultdict[Hex, float]:
    """Measure the road in each cell, in cells' widths."""
    cell_m = grid.window.metres_per_unit
    roads = subdivided(grid.survey.roads(), cell_m / 4)
    spots, road = shapely.get_coordinates(roads, return_index=True)
    joined = road[1:] == road[:-1]
    starts, ends = spots[:-1][joined], spots[1:][joined]
    lengths: defaultdict[Hex, float] = defaultdict(float)
    steps = np.hypot(*(ends - starts).T) / cell_m
    for cell, length in zip(grid.cells_under((starts + ends) / 2), steps.tolist(), strict=True):
        lengths[cell] += length
    return lengths
