"""A board's roads as the rules search them: moves, reach and enclosure."""

import heapq
import math
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np
from scipy.sparse import csgraph, csr_array
from scipy.spatial import KDTree, distance

from roadgames.games.espion.models import START_RADIUS_MM, EspionBoard
from roadgames.geo.geometry.arrays import Flags, Floats, Ints, offsets
from roadgames.geo.geometry.graph_search import adjacency
from roadgames.geo.paper.sheet import TOLERANCE_MM, XY, SheetPlace
from roadgames.geo.paper.steps import StepGraph

_ORIGINS_AT_ONCE = 512


def within(spots: Floats, centre: XY, radius: float) -> Flags:
    """Tell which spots a circle holds, its rim included (ESP-9)."""
    east, north = spots[..., 0] - centre[0], spots[..., 1] - centre[1]
    return np.asarray(east * east + north * north <= (radius + TOLERANCE_MM) ** 2)


@dataclass(frozen=True, eq=False)
class Territory:
    """The steps, places and exits inside the border."""

    graph: StepGraph
    places: Sequence[SheetPlace]
    exits: Flags

    @classmethod
    def of_board(cls, board: EspionBoard) -> Self:
        """Return the territory of a stored board."""
        graph = StepGraph.of_sheet(board)
        return cls(graph, board.places, graph.flags(board.exits))

    @cached_property
    def place_names(self) -> dict[int, str]:
        """The name of each place, by its point."""
        return {place.point: place.name for place in self.places}

    @cached_property
    def starts(self) -> list[int]:
        """The places in the starting circle (ESP-R6)."""
        central = within(self.graph.points, (0, 0), START_RADIUS_MM)
        return [place.point for place in self.places if central[place.point]]

    @cached_property
    def stops(self) -> frozenset[int]:
        """The points that end a move: places and exits."""
        return frozenset([*self.place_names, *np.flatnonzero(self.exits).tolist()])

    def to_border(self, cut: Collection[int]) -> Floats:
        """Measure each point's shortest uncut chain to an exit. It is infinite if there is none."""
        graph = self.graph
        uncut = graph.uncut(cut)
        # The sliver keeps a step of no length from reading as no step.
        matrix = adjacency(len(graph.points), graph.steps[uncut], graph.lengths[uncut] + 1e-6)
        exits = np.flatnonzero(self.exits)
        return np.asarray(csgraph.dijkstra(matrix, indices=exits, min_only=True))

    def spot(self, point: int) -> XY:
        """Return where a point is."""
        return self._spots[point]

    def free(self, cut: Collection[int]) -> Flags:
        """Tell which points a chain of uncut steps joins to an exit (ESP-R11)."""
        pieces = self.graph.pieces(cut)
        return np.isin(pieces, pieces[self.exits])

    def has_way_out(self, origin: int, cut: Collection[int]) -> bool:
        """Tell the same of one point, which is quicker."""
        slots, tails, first, heads = self._adjacency
        heads, closed = heads.copy(), slots[list(cut)]
        heads[closed] = tails[closed]  # A cut step leads back to where it began.
        matrix = csr_array((np.ones(len(heads)), heads, first), shape=(len(self.exits),) * 2)
        reached = csgraph.breadth_first_order(matrix, origin, return_predecessors=False)
        return bool(self.exits[reached].any())

    def drives(
        self, origin: int, radius: float, cut: Collection[int], *, past_stops: bool = False
    ) -> dict[int, int]:
        """Map each legal destination to the point before it on the shortest chain (ESP-R9)."""
        return dict(self._latest_drives(origin, radius, frozenset(cut), past_stops))

    @cached_property
    def _latest_drives(self) -> Callable[[int, float, frozenset[int], bool], dict[int, int]]:
        # A drive is checked just after it was offered.
        return lru_cache(4)(self._search_drives)

    def _search_drives(
        self, origin: int, radius: float, cut: frozenset[int], past_stops: bool
    ) -> dict[int, int]:
        links, lengths, spots = self.graph.links, self._lengths, self._spots
        home, limit = spots[origin], radius + TOLERANCE_MM
        before: dict[int, int] = {}
        frontier = [(0.0, origin, -1)]
        while frontier:
            driven, point, previous = heapq.heappop(frontier)
            if point in before:
                continue
            before[point] = previous
            if past_stops or point == origin or point not in self.stops:
                for neighbour, step in links[point]:
                    is_new = neighbour not in before and step not in cut
                    if is_new and math.dist(home, spots[neighbour]) <= limit:
                        heapq.heappush(frontier, (driven + lengths[step], neighbour, point))
        return before

    def spread(
        self, origins: Ints, radius: float, cut: Collection[int]
    ) -> Iterator[tuple[Ints, Ints, Flags]]:
        """Find every legal destination of many origins, far faster than one by one.

        Yields some origins, the points near them, and a table of which point each origin reaches.
        """
        if not len(origins):
            return
        neighbours_together = origins[KDTree(self.graph.points[origins]).indices]
        batches = math.ceil(len(origins) / _ORIGINS_AT_ONCE)
        for batch in np.array_split(neighbours_together, batches):
            spots = self.graph.points[batch]
            low, high = spots.min(axis=0), spots.max(axis=0)
            gap = self.graph.points - np.clip(self.graph.points, low, high)
            near = np.flatnonzero(within(gap, (0, 0), radius))
            squares = distance.cdist(self.graph.points[near], spots, "sqeuclidean")
            in_range = squares <= (radius + TOLERANCE_MM) ** 2
            yield batch, near, in_range & ~self._unreached(batch, near, in_range, cut)

    def reach(self, origins: Flags, radius: float, cut: Collection[int] = ()) -> Flags:
        """Tell which points one move can reach from any of `origins`."""
        reached = np.zeros_like(origins)
        for _, near, table in self.spread(np.flatnonzero(origins), radius, cut):
            reached[near] |= table.any(axis=1)
        return reached

    @cached_property
    def _spots(self) -> list[XY]:
        return [(x, y) for x, y in self.graph.points.tolist()]

    @cached_property
    def _adjacency(self) -> tuple[Ints, Ints, Ints, Ints]:
        """Each step's two slots, then each slot's tail, each point's first slot, and the heads."""
        steps = self.graph.steps
        order = np.argsort(steps.ravel(), kind="stable")
        first, heads = offsets(self.graph.degrees), steps[:, ::-1].ravel()[order]
        slots = np.argsort(order).reshape(-1, 2)
        return slots, steps.ravel()[order], first.astype(np.int32), heads.astype(np.int32)

    @cached_property
    def _lengths(self) -> list[float]:
        return list(self.graph.lengths.tolist())

    def _unreached(self, origins: Ints, near: Ints, in_range: Flags, cut: Collection[int]) -> Flags:
        # One flood serves all origins: each is a bit of an integer that every point holds.
        links, stops = self.graph.links, self.stops
        packed = np.packbits(in_range, axis=1, bitorder="little")
        width, rows = packed.shape[1], packed.tobytes()
        awaited, fresh = [0] * len(links), [0] * len(links)
        for row, point in enumerate(near.tolist()):
            awaited[point] = int.from_bytes(rows[row * width : (row + 1) * width], "little")
        queue = deque(origins.tolist())
        for bit, origin in enumerate(queue):
            fresh[origin] = 1 << bit
            awaited[origin] ^= 1 << bit
        while queue:
            point = queue.popleft()
            bits, fresh[point] = fresh[point], 0
            for neighbour, step in links[point] if bits else ():
                if (new := bits & awaited[neighbour]) and step not in cut:
                    awaited[neighbour] ^= new
                    if neighbour not in stops:
                        fresh[neighbour] |= new
                        # Run to the end of a road at once, but let bits gather at junctions.
                        (queue.append if len(links[neighbour]) > 2 else queue.appendleft)(neighbour)
        left = b"".join(awaited[point].to_bytes(width, "little") for point in near.tolist())
        table = np.frombuffer(left, dtype=np.uint8).reshape(len(near), width)
        return np.unpackbits(table, axis=1, count=len(origins), bitorder="little").view(bool)


def route_to(destination: int, before: dict[int, int]) -> tuple[int, ...]:
    """Read the chain to a destination out of what `Territory.drives` gives."""
    route = [destination]
    while before[route[-1]] >= 0:
        route.append(before[route[-1]])
    return tuple(reversed(route))
