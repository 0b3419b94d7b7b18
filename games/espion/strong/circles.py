"""Weighs circles by the roadblocks that each of their answers would let the hunter set."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import distance

from roadgames.games.espion.legality import allowance, largest_radius, rim_spot
from roadgames.games.espion.shapes import EspionBoard
from roadgames.games.espion.strong.dragnet import Dragnet, heaviest
from roadgames.games.espion.strong.outlook import Outlook
from roadgames.geo.arrays import Floats

_KNOWLEDGE = 0.4
"""An answer that leaves a share s of the danger multiplies the spy's chances by s to this power."""
_CELLS = 56
_LINKS = 96
_CENTRES_SKETCHED = 72
_WANTED_SHARE = 0.6
"""A little over half, because a yes grants more roadblocks than a no."""
_WANTED_SHARE_IF_WIDE = 0.85
_MISFIT_NOISE = 0.25


class Circle(NamedTuple):
    """A circle and what would come of it."""

    x: float
    y: float
    radius: int
    left: Floats
    """A spy's chances in each cell, once it is answered and its roadblocks are set."""


def weigh_circles(
    board: EspionBoard,
    outlook: Outlook,
    belief: Floats,
    radii: Sequence[int],
    random: np.random.Generator,
    *,
    first: bool,
) -> list[Circle]:
    """Try a promising circle for each of `radii`."""
    chart, danger = outlook.chart, belief * outlook.chances(outlook.r_min)
    cells, weights = heaviest(danger / danger.sum(), _CELLS, random.random())
    centres = np.vstack(
        [
            _centres(board, chart.spots[cells], weights, radius, radii.count(radius), random, first)
            for radius in sorted(set(radii))
        ]
    )
    sizes = np.sort(radii)[:, None]
    net = Dragnet(outlook, cells, weights, outlook.open, _LINKS)
    holds = distance.cdist(centres, chart.spots) <= sizes
    covers = distance.cdist(centres, chart.midpoints[net.links]) <= sizes
    counts = np.repeat([allowance(board, inside=yes) for yes in (True, False)], len(centres))
    sides = np.vstack([holds, ~holds])
    left = net.cast(sides[:, cells] * weights, np.vstack([covers, ~covers]), counts).left
    left *= sides * np.maximum(sides @ danger / danger.sum(), 0.05)[:, None] ** _KNOWLEDGE
    return [
        Circle(x, y, radius, (yes + no) * outlook.chances(radius))
        for (x, y), radius, yes, no in zip(
            centres.tolist(), sorted(radii), *np.split(left, 2), strict=True
        )
    ]


def _centres(
    board: EspionBoard,
    spots: Floats,
    weights: Floats,
    radius: int,
    count: int,
    random: np.random.Generator,
    first: bool,
) -> Floats:
    """Return centres whose circles split the weights well, some of them with room to spare."""
    if first:
        centres = np.array([rim_spot(bearing) for bearing in range(0, 360, 5)])
    else:
        drawn = random.choice(spots, _CENTRES_SKETCHED, p=weights / weights.sum())
        centres = drawn + random.normal(0, radius / 2, drawn.shape)
        overshoot = np.hypot(*centres.T) / (largest_radius(board) - 1)
        centres = (centres / np.maximum(overshoot, 1)[:, None]).round(1)
    shares = (distance.cdist(centres, spots) <= radius) @ weights
    wanted = _WANTED_SHARE if radius == board.settings.r_min else _WANTED_SHARE_IF_WIDE
    misfit = np.abs(shares - wanted) + _MISFIT_NOISE * random.random(len(centres))
    return np.asarray(centres[np.argsort(misfit, kind="stable")[:count]])
