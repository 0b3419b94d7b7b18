"""The legs that the `strong` bot takes from the rules' full lists, now and some turns ahead.

A compass takes no heed of bends. So the best leg often leaves every route, for the end of a side
road from which the next leg measures less. Only a full list has such legs, and a list is too slow
to make for every point, so a beam search picks the points.
"""

from functools import lru_cache

import numpy as np

from roadgames.games.pistes.bots.baskets import odds_by_kind
from roadgames.games.pistes.bots.induction import TICKS
from roadgames.games.pistes.bots.normal import PACE
from roadgames.games.pistes.bots.planning_legs import Legs, PlanningLegs, kinds_of, unbeaten
from roadgames.games.pistes.models import PistesLegs
from roadgames.games.pistes.rules.compass import steps_in_half
from roadgames.games.pistes.rules.game import Pistes
from roadgames.games.pistes.rules.legs import leg_points

_BEAM = 2
"""The points kept after each leg, for each measure of what is left to drive."""
_FATAL_ROUNDS = 4
_POINTS_KEPT = 4096


class ListedLegs:
    """Picks among the listed legs of a course, by its routes and by the straight line."""

    def __init__(self, game: Pistes, planning: PlanningLegs) -> None:
        course, odds = game.course, odds_by_kind(game.board.tariff)
        # Not the game itself, which is the weak key of a cache that holds this.
        self._course, legs_from = course, game.legs_from
        straight = np.hypot(*(course.graph.points - course.graph.points[course.finish]).T)
        straight *= course.to_go[course.start] / straight[course.start]
        self._to_go = np.vstack([planning.to_go, straight])
        # What a leg of each kind takes on average, as the cost that could be driven in that time.
        rounds = 1 + odds["minor"] + _FATAL_ROUNDS * odds["fatal"]
        self._prices = PACE * rounds / (1 - odds["minor"] / 2)
        self._from = lru_cache(_POINTS_KEPT)(lambda at: self.candidates(legs_from(at))[0])

    def candidates(self, listed: PistesLegs) -> tuple[Legs, list[tuple[int, ...]]]:
        """Keep the legs that no safer one outruns by some measure, by kind, with their points."""
        ends, costs = np.take(listed.points, listed.ends), np.array(listed.costs)
        kinds = kinds_of(costs, np.array(listed.changes))
        usable = np.flatnonzero(kinds >= 0)
        left = self._to_go[:, ends[usable]] + costs[usable] / TICKS
        routes, places = np.indices(left.shape).reshape(2, -1)
        kept = np.unique(usable[places[unbeaten(routes, kinds[usable[places]], left.ravel())]])
        kept = kept[np.argsort(kinds[kept], kind="stable")]
        chains = [leg_points(listed, index) for index in kept.tolist()]
        halves = np.array([chain[steps_in_half(self._course, chain)] for chain in chains])
        origins = np.full(len(kept), listed.points[0])
        return Legs(origins, ends[kept], halves, costs[kept], kinds[kept]), chains

    def ahead(self, legs: Legs, lists: int) -> Legs:
        """Return these legs, and the candidates from up to `lists` points that they may lead to."""
        found, seen = [legs], {self._course.finish, *legs.origins.tolist()}
        spent = self._prices[legs.kinds]
        while True:
            beam: dict[int, float] = {}
            for to_go in self._to_go[[0, -1]]:
                order = np.argsort(spent + to_go[legs.ends], kind="stable")
                ends = legs.ends[order].tolist()
                for point in list(dict.fromkeys(ends))[:_BEAM]:
                    if point not in seen and len(found) + len(beam) <= lists:
                        beam[point] = spent[order[ends.index(point)]]
            if not beam:
                return Legs.joined(found)
            seen.update(beam)
            found += map(self._from, beam)
            legs = Legs.joined(found[-len(beam) :])
            spent = self._prices[legs.kinds] + [beam[point] for point in legs.origins.tolist()]
