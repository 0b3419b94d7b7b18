"""Measures how far a network of links is from the design of the project's own board."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from roadgames.games.electricity.constants import DIE_FACES, SEGMENTS
from roadgames.games.electricity.fit.lattice import Cell, Links

_SHORTEST = 15, 19
_MOST_LEGAL_SEGMENTS = 20
_MOST_SCORE = 50
_RANDOM_ARRIVALS = 0.38, 0.62
_LEAST_RANDOM_DETOUR = 2.5
_NODES = 68, 92
_FORKS = 12, 19
_OBSTACLES_CROSSED = 10
_BLOCKS = 40
"""Squares two links wide that should hold a node, so that the network spreads over the board."""
_MOST_SIDE_BY_SIDE = 28
_NONE = 40
"""Stands for the length of a way that does not exist."""


class Faults(NamedTuple):
    """Sums of distances from targets. Both are 0 in a network that lacks nothing."""

    of_play: float
    """A board is made only if this is 0."""
    of_looks: float


class _Ways(NamedTuple):
    """The ways from one tip to the substation."""

    shortest: float
    longest: float
    best_score: float
    """What the best adds to a variant 3 score on average."""
    random_arrivals: float
    """The chance that random steps find one."""


_ARRIVED = _Ways(0, 0, 0, 1)
_STUCK = _Ways(_NONE, -_NONE, 3 * _NONE, 0)


def faults(links: Links, start: Cell, vouchers: Sequence[int]) -> Faults:
    """Judge a network with no dead end. `vouchers` gives each obstacle's as a bit: 1, 2 or 4."""
    crossed = {over for exits in links.values() for over in exits.values() if over is not None}
    unused_vouchers = 3 - len({vouchers[over] for over in crossed})
    race_faults, shortest = _race_faults(links, start)
    of_play = race_faults + _voucher_faults(links, start, vouchers, shortest) + unused_vouchers
    forks = sum(len(exits) > 1 for exits in links.values())
    of_looks = (
        _outside(len(links), *_NODES) / 4
        + _outside(forks, *_FORKS) / 2
        + max(0, _BLOCKS - len({(x // 4, (row + 1) // 2) for x, row in links})) / 3
        + max(0, _side_by_side(links) - _MOST_SIDE_BY_SIDE) / 8
        + max(0, min(_OBSTACLES_CROSSED, 0.7 * len(vouchers)) - len(crossed)) / 2
    )
    return Faults(of_play, of_looks)


def _side_by_side(links: Links) -> int:
    """Count the pairs of neighbouring nodes that no link joins. Many make a tangle."""
    pairs = sum(
        ((x + 1, y - 1) in links) + ((x + 2, y) in links) + ((x + 1, y + 1) in links)
        for x, y in links
    )
    return pairs - sum(map(len, links.values()))


def _race_faults(links: Links, start: Cell) -> tuple[float, int]:
    """Judge variant 1, and count the routes over no obstacle. Return the shortest length too."""
    shortest: dict[Cell, int] = {}
    longest: dict[Cell, int] = {}
    usual: dict[Cell, float] = {}
    free: dict[Cell, int] = {}
    for cell in sorted(links, reverse=True):
        least, most, total, routes = _NONE, 0, 0.0, 0
        for to, over in (exits := links[cell]).items():
            least, most = min(least, shortest[to]), max(most, longest[to])
            total += usual[to]
            routes += free[to] * (over is None)
        shortest[cell], longest[cell], usual[cell], free[cell] = (
            (least + 1, most + 1, total / len(exits) + 1, routes) if exits else (0, 0, 0, 1)
        )
    best, second, *_ = sorted(shortest[first] for first in links[start])
    total = (
        _outside(shortest[start], *_SHORTEST)
        + (second - best)
        + _outside(longest[start], 0, SEGMENTS[1])
        + _outside(usual[start] - shortest[start], _LEAST_RANDOM_DETOUR, _NONE)
        + 1.5 * math.log2(1 + free[start])
    )
    return total, shortest[start]


def _voucher_faults(links: Links, start: Cell, vouchers: Sequence[int], shortest: int) -> float:
    """Judge variants 2 and 3. The first links cross no obstacle."""
    known: dict[tuple[Cell, int, int | None], _Ways] = {}

    def ways(cell: Cell, spent: int, last: int | None) -> _Ways:
        if not (exits := links[cell]):
            return _ARRIVED
        if found := known.get((cell, spent, last)):
            return found
        least, most, score, arrivals = _STUCK
        open_exits = 0
        for to, over in exits.items():
            due = 0 if over is None or over == last else vouchers[over]
            if not due & spent:
                after = ways(to, spent | due, over)
                cost = 2 if over is None else 3 + 1 / DIE_FACES
                least, most = min(least, after[0] + 1), max(most, after[1] + 1)
                score, arrivals = min(score, after[2] + cost), arrivals + after[3]
                open_exits += 1
        known[cell, spent, last] = found = _Ways(least, most, score, arrivals / (open_exits or 1))
        return found

    whole, firsts = ways(start, 0, None), [ways(first, 0, None) for first in links[start]]
    lengths, scores = sorted(w.shortest for w in firsts), sorted(w.best_score for w in firsts)
    gaps = (
        _outside(whole.shortest, shortest + 1, _MOST_LEGAL_SEGMENTS),
        lengths[1] - lengths[0],
        _outside(lengths[2] - lengths[0], 0, 1),
        _outside(whole.longest, SEGMENTS[2] + 1, _NONE) / 2,
        _outside(scores[1] - scores[0], 0, 0.1) / 2,
        _outside(scores[2] - scores[0], 0, 2.001) / 2,
        _outside(whole.best_score, 0, _MOST_SCORE) / 2,
        10 * _outside(whole.random_arrivals, *_RANDOM_ARRIVALS),
    )
    # A first link with no legal way at all must not outweigh everything else.
    return sum(min(gap, 4) for gap in gaps)


def _outside(value: float, low: float, high: float) -> float:
    return max(low - value, value - high, 0)
