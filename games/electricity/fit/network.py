"""Chooses a board's links from its lattice, by simulated annealing."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from roadgames.games.electricity.fit.design import faults
from roadgames.games.electricity.fit.lattice import Cell, Lattice, Links

T = TypeVar("T")

_STEPS = 3_000
_STEPS_FOR_LOOKS = 400
"""Tried after the first network that plays well."""
_HEAT = 0.35
_KEEPS_HEADING = 0.62


def choose_network(lattice: Lattice, vouchers: Sequence[int], random: Random) -> Links | None:
    """Return links that have no `Faults.of_play`, or None if none were found."""
    links: Links = {lattice.start: {}, lattice.goal: {}}
    for first in lattice.links[lattice.start]:
        _add_branch(links, lattice, lattice.start, first, random)
    cost, best, best_looks, last_step = math.inf, None, math.inf, _STEPS
    for step in range(_STEPS):
        if step > last_step or not best_looks:
            break
        if (changed := _changed(links, lattice, random)) is None:
            continue
        of_play, of_looks = faults(changed, lattice.start, vouchers)
        if not of_play and of_looks < best_looks:
            best, best_looks = changed, of_looks
            last_step = min(last_step, step + _STEPS_FOR_LOOKS)
        if of_play + of_looks <= cost - _HEAT * math.log(1 - random.random()):
            links, cost = changed, of_play + of_looks
    return best


def _changed(links: Links, lattice: Lattice, random: Random) -> Links | None:
    """Remove a branch, add one, or move one. Return None if that changes nothing."""
    changed, lot = {cell: dict(exits) for cell, exits in links.items()}, random.random()
    tails = list(links)
    if lot < 0.75:
        tail = _pick([cell for cell in tails if links[cell]], random)
        loose = _remove_branch(changed, tail, _pick(list(links[tail]), random), lattice)
        tails = [loose] if lot < 0.4 or not changed[loose] else list(changed)
    if lot > 0.15 or not changed[tails[0]]:
        unused = [(a, b) for a in tails for b in lattice.links[a] if b not in changed[a]]
        if unused:
            _add_branch(changed, lattice, *_pick(unused, random), random)
    for first in lattice.links[lattice.start].keys() - changed[lattice.start].keys():
        _add_branch(changed, lattice, lattice.start, first, random)
    return None if changed == links else changed


def _remove_branch(links: Links, tail: Cell, head: Cell, lattice: Lattice) -> Cell:
    """Remove a link and all that only it leads to. Return its tail, which may now be a dead end."""
    del links[tail][head]
    entries = Counter(to for exits in links.values() for to in exits)
    doubtful = [head]
    while doubtful:
        if not entries[cell := doubtful.pop()] and cell != lattice.goal and cell in links:
            doubtful += (exits := links.pop(cell))
            entries.subtract(exits.keys())
    return tail


def _add_branch(links: Links, lattice: Lattice, tail: Cell, head: Cell, random: Random) -> None:
    """Add a link, and wander on from it until the branch meets the network."""
    while True:
        links[tail][head] = lattice.links[tail][head]
        if head in links:
            return
        links[head], exits = {}, list(lattice.links[head])
        onward = 2 * head[0] - tail[0], 2 * head[1] - tail[1]
        keeps_heading = onward in exits and random.random() < _KEEPS_HEADING
        tail, head = head, onward if keeps_heading else _pick(exits, random)


def _pick(items: Sequence[T], random: Random) -> T:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return items[int(random.random() * len(items))]
