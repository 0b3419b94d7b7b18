"""The normal spy: head for an exit, but not by the way that the hunter expects most."""

import math

import numpy as np
from scipy.spatial import distance

from roadgames.games.chance import Chance
from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.shapes import EspionDrive, EspionDriveChoice
from roadgames.games.espion.tracker import Turns, ways_out

_NOISE_MM = 4.0
_SHYNESS_MM = 40.0
"""The detour that he would make to leave a spot where all the hunter's suspicion lies."""
_NEARBY_MM = 10.0
_SHORTLIST = 300


def choose_drive(
    game: Espion, turns: Turns, choice: EspionDriveChoice, chance: Chance
) -> EspionDrive:
    """Escape if possible; else weigh distance from an exit against public suspicion."""
    if choice.exits:
        return EspionDrive(type="drive", to=choice.exits[0])
    to_go = ways_out(game.territory, cut_steps(turns)).distances
    destinations = np.array(choice.destinations)
    shortlist = destinations[np.argsort(to_go[destinations], kind="stable")[:_SHORTLIST]]
    weights, spots = game.tracker.before_circle(turns), game.territory.graph.points
    likely = np.flatnonzero(weights)
    suspicion = (distance.cdist(spots[shortlist], spots[likely]) <= _NEARBY_MM) @ weights[likely]
    # Gumbel noise makes the best of these a draw from their softmax.
    noise = [math.log(-math.log(chance.fraction() or 0.5)) for _ in shortlist]
    costs = to_go[shortlist] + _SHYNESS_MM * suspicion + _NOISE_MM * np.array(noise)
    return EspionDrive(type="drive", to=int(shortlist[costs.argmin()]))
