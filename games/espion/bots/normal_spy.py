"""The normal spy: head for an exit by roads that are hard to cut, and not too predictably."""

import math
from collections.abc import Collection

import numpy as np
from scipy.sparse import csgraph, linalg
from scipy.spatial import distance

from roadgames.games.chance import Chance
from roadgames.games.espion.legality import circle_bounds, cut_steps
from roadgames.games.espion.models import EspionDrive, EspionDriveChoice
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.tracker import Turns
from roadgames.geo.geometry.arrays import Floats, Ints
from roadgames.geo.geometry.graph_search import adjacency

# Each is the detour, in millimetres, that he would make for one unit of something.
_NOISE_MM = 4.0
_SUSPICION_MM = 50.0
_RESISTANCE_MM = 60.0
_EXIT_IN_REACH_MM = 4.0
_CROSSROADS_MM = 20.0

_JUNCTION_HEAD_START_MM = 30.0
_NEARBY_MM = 10.0
_SHORTLIST = 128


def choose_drive(
    game: Espion, turns: Turns, choice: EspionDriveChoice, chance: Chance
) -> EspionDrive:
    """Escape if possible; else weigh the way out against the risk of being cut off or found."""
    if choice.exits:
        return EspionDrive(type="drive", to=choice.exits[0])
    territory, cut = game.territory, cut_steps(turns)
    to_go = territory.to_border(cut)
    destinations = np.array(choice.destinations)
    # Junctions first: in the middle of a road, two cuts would trap him.
    promise = to_go[destinations] - _JUNCTION_HEAD_START_MM * (
        territory.graph.degrees[destinations] > 2
    )
    shortlist = destinations[np.argsort(promise, kind="stable")[:_SHORTLIST]]

    costs = to_go / 2
    sure_range = circle_bounds(game.board.settings, turns).r_min
    for origins, near, table in territory.spread(shortlist, sure_range, cut):
        costs[origins] += np.where(table, to_go[near, None], np.inf).min(axis=0) / 2
        costs[origins] -= _EXIT_IN_REACH_MM * table[territory.exits[near]].sum(axis=0)
    costs = costs[shortlist] + _RESISTANCE_MM * _resistance(game, cut, to_go, shortlist)
    costs -= _CROSSROADS_MM * np.log(territory.graph.degrees[shortlist])
    costs += _SUSPICION_MM * _suspicion(game, turns, shortlist)
    # Gumbel noise makes the best of these a draw from their softmax.
    costs += [_NOISE_MM * math.log(-math.log(chance.fraction() or 0.5)) for _ in shortlist]
    return EspionDrive(type="drive", to=int(shortlist[costs.argmin()]))


def _suspicion(game: Espion, turns: Turns, points: Ints) -> Floats:
    """Return the share of the hunter's belief that would lie near each point."""
    weights, spots = game.tracker.before_circle(turns), game.territory.graph.points
    likely = np.flatnonzero(weights)
    return np.asarray(
        (distance.cdist(spots[points], spots[likely]) <= _NEARBY_MM) @ weights[likely]
    )


def _resistance(game: Espion, cut: Collection[int], to_go: Floats, points: Ints) -> Floats:
    """Return each point's resistance to the border, if every road were a wire of one ohm.

    It is low where many separate ways lead out, which is where roadblocks do least.
    """
    graph, roads = game.territory.graph, np.array(game.board.step_roads)
    uncut = graph.uncut(cut)
    conductance = np.bincount(roads)[roads].astype(float)
    wires = csgraph.laplacian(adjacency(len(to_go), graph.steps[uncut], conductance[uncut])).tocsr()
    inner = np.flatnonzero(np.isfinite(to_go) & ~game.territory.exits)
    fed = np.searchsorted(inner, points), np.arange(len(points))
    currents = np.zeros((len(inner), len(points)), order="F")
    currents[fed] = 1
    return np.asarray(linalg.splu(wires[inner][:, inner].tocsc()).solve(currents)[fed])
