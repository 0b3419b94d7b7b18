"""Measures of whether a board makes the hunter look for the spy (ESP-R14)."""

import math
from functools import cached_property

from roadgames.games.espion.shapes import LAST_TURN, Allowance, EspionSettings
from roadgames.games.espion.territory import Territory
from roadgames.geo.arrays import Flags
from roadgames.geo.graph_search import min_cut

LEAST_RADII = (10, 15, 20, 25, 30)
ALLOWANCES: tuple[Allowance, ...] = ("5/3", "3/2", "2/1")


def is_contest(q: float, roadblocks: Allowance) -> bool:
    """Tell whether a blind hunter would need over twice the roadblocks that a no grants."""
    return {"5/3": q > 7, "3/2": q >= 6.5, "2/1": q > 4}[roadblocks]


class Candidate:
    """A built territory and its measures."""

    def __init__(self, settings: EspionSettings, territory: Territory) -> None:
        self.settings = settings
        self.territory = territory
        self._q: dict[int, float] = {}

    @cached_property
    def seal(self) -> int:
        """The fewest steps that part all the starts from the exits."""
        return self._cut(self.territory.graph.flags(self.territory.starts))

    def q(self, radius: int) -> float:
        """Return the roadblocks a turn with which a hunter who ignores the answers would win."""
        if radius not in self._q:
            territory, least = self.territory, math.inf
            reached = newest = territory.graph.flags(territory.starts)
            for turn in range(1, LAST_TURN + 1):
                least = min(least, self._cut(reached) / turn)
                newest = territory.reach(newest, radius) & ~reached
                if not newest.any() or (newest & territory.exits).any():
                    break
                reached = reached | newest
            self._q[radius] = least
        return self._q[radius]

    def least_radius(self, roadblocks: Allowance) -> int | None:
        """Return the first `r_min` that makes a contest with this allowance."""
        return next((r for r in LEAST_RADII if is_contest(self.q(r), roadblocks)), None)

    def _cut(self, sources: Flags) -> int:
        return len(min_cut(self.territory.graph.steps, sources, self.territory.exits))
