"""The island's geography, worked out once for all the matches on it."""

from functools import cached_property
from itertools import pairwise

from roadgames.games.carburetor.board.components import LEGEND, PENINSULA, CarburetorBoard, hex_of
from roadgames.games.carburetor.constants import Fuel, Terrain
from roadgames.games.common import hexes

# Waste does least harm on the ground that is least worth building on.
_WORTH_KEEPING: dict[Terrain, int] = {"desert": 1, "coast": 2, "plain": 3, "river": 4}

Triangle = tuple[str, str, str]


class Island:
    """Lookups of terrain, neighbours, zones and rivers, by cell. Deep water is in none of them."""

    def __init__(self, board: CarburetorBoard) -> None:
        land = board.land()
        self._named = {hex_of(cell): cell for cell in land}
        self._nearness: dict[tuple[str, float], dict[str, float]] = {}
        self.terrain = {cell: LEGEND[sign] for cell, sign in land.items()}
        self.peninsulas = frozenset(cell for cell, sign in land.items() if sign == PENINSULA)
        self.sources: dict[str, Fuel] = {
            cell: fuel for fuel, cells in board.sources.items() for cell in cells
        }
        self.across = {
            cell: tuple(map(self._named.get, hexes.neighbours(hex_of(cell)))) for cell in land
        }
        """The cell beyond each side, or None for deep water."""
        self.beside = {cell: tuple(filter(None, self.across[cell])) for cell in land}
        self.sites = {
            cell: terrain
            for cell, terrain in self.terrain.items()
            if terrain in _WORTH_KEEPING and cell not in self.sources
        }
        """The cells that can ever be built on."""
        self.triangles = {
            cell: self._triangles_at(cell) for cell in self.sites if self.sites[cell] == "plain"
        }
        """The room for fusion at each plain site. Each triangle begins with that cell."""
        self.upstream = _upstream(board)
        """The cells above each river cell, nearest first, with the number of cells between."""
        self.zones = [
            frozenset(map(self._named.__getitem__, group))
            for terrain in dict.fromkeys(self.terrain.values())
            for group in hexes.groups(hex_of(c) for c in land if self.terrain[c] == terrain)
        ]
        self.zone_of = {cell: number for number, zone in enumerate(self.zones) for cell in zone}
        self.reach = {
            number: self._reach(zone)
            for number, zone in enumerate(self.zones)
            if self.terrain[min(zone)] == "plain"
        }
        """Where each plain zone's waste may go (CAR-20), as a set ordered least harmful first."""

    @cached_property
    def distances(self) -> dict[str, dict[str, int]]:
        """Steps over land from each cell to all that it connects with."""
        return {cell: self._steps_from(cell) for cell in self.terrain}

    @cached_property
    def alike_sites(self) -> list[list[str]]:
        """The sites, in groups that yield the same: whole zones, off the rivers and peninsulas."""
        groups: dict[object, list[str]] = {}
        for cell, terrain in self.sites.items():
            apart = terrain == "river" or cell in self.peninsulas
            groups.setdefault(cell if apart else self.zone_of[cell], []).append(cell)
        return list(groups.values())

    def nearness(self, cell: str, per_step: float) -> dict[str, float]:
        """Return, for every cell, `per_step` to the power of the steps to it. Out of reach is 0."""
        if (cell, per_step) not in self._nearness:
            near = {other: per_step**steps for other, steps in self.distances[cell].items()}
            self._nearness[cell, per_step] = dict.fromkeys(self.terrain, 0.0) | near
        return self._nearness[cell, per_step]

    def _steps_from(self, start: str) -> dict[str, int]:
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for other in self.beside[cell]:
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    def _triangles_at(self, cell: str) -> tuple[Triangle, ...]:
        ring = self.across[cell]
        return tuple(
            (cell, one, other)
            for one, other in pairwise((*ring, ring[0]))
            if one and other and self.sites.get(one) == self.sites.get(other) == "plain"
        )

    def _reach(self, zone: frozenset[str]) -> dict[str, None]:
        touching = {self.zone_of[other] for cell in zone for other in self.beside[cell]}
        cells = zone.union(*(self.zones[number] for number in touching)) - self.peninsulas
        steps = self._steps_from(min(zone))

        def harm(cell: str) -> tuple[int, int, str]:
            worth = _WORTH_KEEPING[self.sites[cell]] if cell in self.sites else 0
            return worth, steps[cell], cell

        return dict.fromkeys(sorted((c for c in cells if self.terrain[c] != "hideout"), key=harm))


def _upstream(board: CarburetorBoard) -> dict[str, list[tuple[int, str]]]:
    below = {cell: after for river in board.rivers for cell, after in pairwise(river)}
    above: dict[str, list[tuple[int, str]]] = {cell: [] for river in board.rivers for cell in river}
    for source in below:
        cell, between = source, 0
        while cell in below:
            cell = below[cell]
            above[cell].append((between, source))
            between += 1
    return {cell: sorted(cells) for cell, cells in above.items()}
