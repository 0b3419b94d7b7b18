"""Draws the rules of a game in a series that moves its places towards an even game."""

import numpy as np

from roadgames.games.espion.fit.costs import SPACINGS
from roadgames.games.espion.fit.layouts import Layouts
from roadgames.games.espion.fit.measures import USUAL_LEAST_SHARE, Rules

_LOWEST_SHARE = 0.5 / 1.12


def nearest_spacing(wanted: float) -> int:
    """Return the one of the fit's spacings that is nearest."""
    return min(SPACINGS, key=lambda each: abs(np.log(each / wanted)))


def draw_rules(
    layouts: Layouts,
    spacing: int,
    handicap: int,
    random: np.random.Generator,
    least_share: float = USUAL_LEAST_SHARE,
) -> Rules:
    """Draw a floor from those that the fit might choose with these places."""
    highest = layouts.measures(spacing).highest_floor
    floor = round(highest * random.uniform(_LOWEST_SHARE, 1))
    return Rules(spacing, handicap, floor, max(round(floor * least_share), 2))
