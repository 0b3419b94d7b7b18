"""The strong bot's inner loops, compiled by numba.

They share one file because numba's cache notices a change only in a function's own file. They are
plain loops over arrays, which compile several times faster than numpy expressions do.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

SHUT_IN_VOLTS = 1e-9
"""A cell with a lower voltage has no way to the border."""
NEAR_MM, AROUND_MM = 16.0, 55.0


class Graph(NamedTuple):
    """A chart in arrays. Cell c's neighbours are `heads[first[c]:first[c + 1]]`."""

    first: Array
    heads: Array
    via: Array
    """The link to each neighbour."""
    spots: Array
    stops: Array
    exits: Array
    ends: Array
    """The two cells of each link."""
    ohms: Array
    roads: Array
    response: Array
    """The voltage of each cell when a unit current enters at each other, with no link cut."""


class Circuit(NamedTuple):
    """A chart with some links cut. Its response matrix is `Graph.response + rows.T @ rows`."""

    is_open: Array
    rows: Array
    """One row for each cut link."""
    volts: Array
    resistances: Array
    slack: Array
    """Each link's resistance, less the effective resistance between its ends."""


def _compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


@_compiled
def cut_link(graph: Graph, circuit: Circuit, link: int, row: int) -> None:
    """Cut a link in place by the Sherman-Morrison formula, writing `circuit.rows[row]`."""
    ends, rows, new = graph.ends, circuit.rows, circuit.rows[row]
    volts, resistances, slack = circuit.volts, circuit.resistances, circuit.slack
    a, b = ends[link, 0], ends[link, 1]
    from_a, from_b = graph.response[a], graph.response[b]
    for cell in range(len(new)):
        new[cell] = from_a[cell] - from_b[cell]
    for earlier in range(row):
        old = rows[earlier]
        overlap = old[a] - old[b]
        for cell in range(len(new)):
            new[cell] += overlap * old[cell]
    scale = 1 / math.sqrt(max(slack[link], 1e-12))
    drop = (volts[a] - volts[b]) * scale
    for cell in range(len(new)):
        new[cell] *= scale
        volts[cell] += new[cell] * drop
        resistances[cell] += new[cell] * new[cell]
    for other in range(len(slack)):
        across = new[ends[other, 0]] - new[ends[other, 1]]
        slack[other] -= across * across
    circuit.is_open[link] = False


@_compiled
def _flood(
    graph: Graph, is_open: Array, origin: int, radius: float, seen: Array, found: Array
) -> int:
    """Write the cells that one move reaches into `found`, and return their number."""
    first, heads, via, spots, stops = graph.first, graph.heads, graph.via, graph.spots, graph.stops
    x, y = spots[origin, 0], spots[origin, 1]
    found[0], seen[origin] = origin, True
    done, count = 0, 1
    while done < count:
        cell = found[done]
        done += 1
        if done == 1 or not stops[cell]:
            for slot in range(first[cell], first[cell + 1]):
                head = heads[slot]
                if not seen[head] and is_open[via[slot]]:
                    east, north = spots[head, 0] - x, spots[head, 1] - y
                    if east * east + north * north <= radius * radius:
                        found[count], seen[head] = head, True
                        count += 1
    for index in range(count):
        seen[found[index]] = False
    return count


@_compiled
def list_moves(
    graph: Graph, is_open: Array, origins: Array, radius: float, first: Array, cells: Array
) -> None:
    """Write the cells that origin i reaches into `cells[first[i]:first[i + 1]]`."""
    seen = np.zeros(len(graph.stops), np.bool_)
    for index in range(len(origins)):
        count = _flood(graph, is_open, origins[index], radius, seen, cells[first[index] :])
        first[index + 1] = first[index] + count


@_compiled
def sum_in_reach(graph: Graph, is_open: Array, floor: float, values: Array, sums: Array) -> None:
    """Look at the cells that each cell reaches with a range of twice the floor.

    The three columns of `values` are added up over those within the floor, and the first of them
    again over all. The fifth column of `sums` is lowered to the distance of the nearest exit.
    """
    size, spots, exits = len(values), graph.spots, graph.exits
    seen, found = np.zeros(size, np.bool_), np.zeros(size, np.int64)
    for origin in range(size):
        one = two = three = wide = 0.0
        for index in range(_flood(graph, is_open, origin, 2 * floor, seen, found)):
            cell = found[index]
            east, north = spots[cell, 0] - spots[origin, 0], spots[cell, 1] - spots[origin, 1]
            square = east * east + north * north
            wide += values[cell, 0]
            if square <= floor * floor:
                one, two = one + values[cell, 0], two + values[cell, 1]
                three += values[cell, 2]
            if exits[cell]:
                sums[origin, 4] = min(sums[origin, 4], math.sqrt(square))
        sums[origin, 0], sums[origin, 1], sums[origin, 2], sums[origin, 3] = one, two, three, wide


@_compiled
def spread(first: Array, cells: Array, weights: Array, appeal: Array, moved: Array) -> None:
    """Share each origin's weight among its moves in proportion to `appeal`, adding to `moved`."""
    for origin in range(len(weights)):
        total = 0.0
        for slot in range(first[origin], first[origin + 1]):
            total += appeal[cells[slot]]
        for slot in range(first[origin], first[origin + 1]):
            moved[cells[slot]] += weights[origin] / total * appeal[cells[slot]]


@_compiled
def add_density(sources: Array, weights: Array, xs: Array, ys: Array, density: Array) -> None:
    """Add a biweight kernel estimate at (xs, ys): row 0 within NEAR_MM, row 1 within AROUND_MM."""
    near, around = density[0], density[1]
    for source in range(len(weights)):
        x, y, weight = sources[source, 0], sources[source, 1], weights[source]
        for index in range(len(xs)):
            square = (xs[index] - x) * (xs[index] - x) + (ys[index] - y) * (ys[index] - y)
            narrow = max(1 - square * (1 / NEAR_MM**2), 0.0)
            wide = max(1 - square * (1 / AROUND_MM**2), 0.0)
            near[index] += weight * narrow * narrow
            around[index] += weight * wide * wide


@_compiled
def add_traffic(
    graph: Graph, volts: Array, responses: Array, weights: Array, traffic: Array
) -> None:
    """Add to each link the weighted share of some cells' currents that takes it to the border."""
    ends, ohms = graph.ends, graph.ohms
    for link in range(len(ohms)):
        a, b = ends[link, 0], ends[link, 1]
        from_a, from_b, at_a, at_b, total = responses[a], responses[b], volts[a], volts[b], 0.0
        for index in range(len(weights)):
            total += weights[index] * abs(from_a[index] * at_b - from_b[index] * at_a)
        traffic[link] += total / ohms[link]


@_compiled
def _copy(source: Array, target: Array) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@_compiled
def _add_flows_after(
    pulls: Array, scales: Array, drops: Array, volts: float, ohms: float, weight: float, sums: Array
) -> None:
    """Add to each link's sum the weighted flow that one cell would have without that link."""
    volts32, ohms32, weight32 = np.float32(volts), np.float32(ohms), np.float32(weight)
    for link in range(len(sums)):
        push = pulls[link] * scales[link]
        left = max(volts32 + push * drops[link], np.float32(0))
        sums[link] += weight32 * math.sqrt(left / (ohms32 + push * pulls[link]))


@_compiled
def _cut_greedily(
    graph: Graph,
    circuit: Circuit,
    cells: Array,
    weights: Array,
    links: Array,
    pulls: Array,
    bias: Array,
    row: int,
    chosen: Array,
) -> None:
    """Fill `chosen` with links, each the one that lowers the cells' weighted flow the most."""
    size, ends, volts, resistances = len(links), graph.ends, circuit.volts, circuit.resistances
    scratch = np.zeros((4, size), np.float32)
    scales, drops, sums, across = scratch[0], scratch[1], scratch[2], scratch[3]
    for number in range(len(chosen)):
        for index in range(size):
            link = links[index]
            scales[index] = 1 / max(circuit.slack[link], 1e-9)
            drops[index], sums[index] = volts[ends[link, 0]] - volts[ends[link, 1]], 0
        before = 0.0
        for index in range(len(cells)):
            cell, weight = cells[index], weights[index]
            if weight > 0 and volts[cell] > SHUT_IN_VOLTS:
                before += weight * math.sqrt(volts[cell] / resistances[cell])
                _add_flows_after(
                    pulls[index], scales, drops, volts[cell], resistances[cell], weight, sums
                )
        best, most = -1, -1e30
        for index in range(size):
            if bias[index] > 0 and (before - sums[index]) * bias[index] > most:
                best, most = links[index], (before - sums[index]) * bias[index]
        if best < 0:
            return
        chosen[number] = best
        cut_link(graph, circuit, best, row + number)
        new = circuit.rows[row + number]
        for index in range(size):
            across[index] = new[ends[links[index], 0]] - new[ends[links[index], 1]]
            bias[index] *= graph.roads[links[index]] != graph.roads[best]
        for index in range(len(cells)):
            own, factor = pulls[index], np.float32(new[cells[index]])
            for link in range(size if weights[index] > 0 else 0):
                own[link] += factor * across[link]


@_compiled
def try_roadblocks(
    graph: Graph,
    circuit: Circuit,
    trial: Circuit,
    scores: Array,
    cells: Array,
    links: Array,
    pulls: Array,
    weights: Array,
    bias: Array,
    counts: Array,
    radii: Array,
    chosen: Array,
    facts: Array,
    conductances: Array,
) -> None:
    """For each case, choose roadblocks greedily and look at the spy's next move.

    Args:
        trial: A copy of `circuit` with room for five more rows, which is overwritten.
        scores: By cell. Times the cell's conductance, it says how good the cell is for the spy.
        cells: Where the spy may be.
        links: The links that may be cut.
        pulls: By those cells and links, the voltage across the link for a unit current at the cell.
        weights: By case and cell, the worth of a unit of its flow. 0 leaves the cell out.
        bias: By case and link, a factor on its gain. 0 forbids the link. It is overwritten.
        counts: By case, the number of roadblocks.
        radii: By case, the spy's range.
        chosen: By case, receives the links that were cut.
        facts: By case and cell, receives its conductance, the best and the sum of the scores that
            it reaches, the number of exits that it reaches, and the cell with that best score.
        conductances: By case, receives the conductance of every cell of the chart.
    """
    size, own = len(scores), pulls.copy()
    volts, resistances, exits = trial.volts, trial.resistances, graph.exits
    seen, found = np.zeros(size, np.bool_), np.zeros(size, np.int64)
    for case in range(len(counts)):
        _copy(circuit.volts, volts)
        _copy(circuit.resistances, resistances)
        _copy(circuit.slack, trial.slack)
        for index in range(len(cells)):
            _copy(pulls[index], own[index])
        picks, row = chosen[case, : counts[case]], len(circuit.rows)
        _cut_greedily(graph, trial, cells, weights[case], links, own, bias[case], row, picks)
        after = conductances[case]
        for cell in range(size):
            after[cell] = volts[cell] / resistances[cell]
        for index in range(len(cells)):
            origin, best, total, ways_out = cells[index], 0.0, 0.0, 0
            goal = origin
            if weights[case, index] > 0 and volts[origin] > SHUT_IN_VOLTS:
                for slot in range(_flood(graph, trial.is_open, origin, radii[case], seen, found)):
                    cell = found[slot]
                    score = scores[cell] * after[cell]
                    total, ways_out = total + score, ways_out + exits[cell]
                    if score > best:
                        best, goal = score, cell
                fact = facts[case, index]
                fact[0], fact[1] = after[origin], best
                fact[2], fact[3], fact[4] = total, ways_out, goal
        for link in picks:
            if link >= 0:
                trial.is_open[link] = True
