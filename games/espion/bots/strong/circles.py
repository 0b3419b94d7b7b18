"""Proposes circles, and values them by the roadblocks that each answer would allow."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import distance

from roadgames.games.espion.bots.strong.position import Position
from roadgames.games.espion.bots.strong.roadblocks import Cases, Outcomes, RoadblockSearch, Sample
from roadgames.games.espion.legality import rim_spot
from roadgames.games.espion.models import EspionCircleChoice
from roadgames.geo.geometry.arrays import Floats, Ints

_LINKS, _LINKS_IN_REHEARSAL = 96, 64
_CENTRES_SKETCHED = 12
"""For each circle that is proposed."""
_WANTED_SHARES = (0.45, 1.05)
"""Of the belief inside a circle. Mostly over half, because a yes grants more roadblocks."""
_RIM = np.array([rim_spot(bearing) for bearing in range(360)])


class Circles(NamedTuple):
    """The centres and radii of some circles."""

    centres: Floats
    radii: Ints


def propose(
    position: Position,
    spies: Sample,
    radii: Ints,
    bounds: EspionCircleChoice,
    random: np.random.Generator,
) -> Circles:
    """Give each radius a centre whose circle holds a share of the belief drawn at random."""
    spots, shares = position.chart.spots[spies.cells], spies.shares
    shape = len(radii), _CENTRES_SKETCHED
    if bounds.on_start_rim:
        centres = _RIM[random.integers(len(_RIM), size=shape)]
    else:
        near = spots[np.searchsorted(np.cumsum(shares)[:-1], random.random(shape))]
        centres = near + random.normal(0, 0.4, (*shape, 2)) * radii[:, None, None]
        overshoot = np.hypot(centres[..., :1], centres[..., 1:]) / (bounds.centre_within - 1)
        centres = (centres / np.maximum(overshoot, 1)).round(1)
    gaps = distance.cdist(centres.reshape(-1, 2), spots).reshape(*shape, -1)
    # A spy on the very rim cannot be shut in from inside, so he counts for less.
    held = np.clip((radii[:, None, None] - gaps) / 3, 0, 1) @ shares
    misfit = np.abs(held - random.uniform(*_WANTED_SHARES, (len(radii), 1)))
    return Circles(centres[np.arange(len(radii)), misfit.argmin(axis=1)], radii)


def outcomes_after(position: Position, spies: Sample, circles: Circles, credit: int) -> Outcomes:
    """Choose roadblocks for a yes to each circle, and then for a no to each."""
    search = RoadblockSearch(position, spies, position.circuit.is_open, _LINKS)
    return search.outcomes(_cases(position, spies, circles, search.links), credit)


def chances_after(position: Position, spies: Sample, circles: Circles, credit: int) -> Floats:
    """Return the spy's chance after each circle and the roadblocks that its answer allows."""
    # A cell that an answer rules out has no chance in that case.
    chances = outcomes_after(position, spies, circles, credit).chances
    return np.asarray((chances @ spies.shares).reshape(2, -1).sum(axis=0))


def flows_left(position: Position, spies: Sample, circles: Circles) -> Floats:
    """Return the mean share of each cell's flow that outlasts a circle and its roadblocks."""
    search = RoadblockSearch(position, spies, position.circuit.is_open, _LINKS_IN_REHEARSAL)
    yes, no = np.split(search.conductances(_cases(position, spies, circles, search.links)), 2)
    holds = distance.cdist(circles.centres, position.chart.spots) <= circles.radii[:, None]
    left = np.maximum(np.where(holds, yes, no), 0) / position.conductances
    return np.asarray(np.sqrt(left).mean(axis=0))


def _cases(position: Position, spies: Sample, circles: Circles, links: Ints) -> Cases:
    """Return a case for a yes to each circle, and then one for a no to each."""
    chart, (centres, radii) = position.chart, circles
    holds = distance.cdist(centres, chart.spots[spies.cells]) <= radii[:, None]
    covers = distance.cdist(centres, chart.midpoints[links]) <= radii[:, None]
    holds, covers = np.concatenate([holds, ~holds]), np.concatenate([covers, ~covers])
    counts = np.repeat(position.settings.allowances, len(radii)) * holds.any(axis=1)
    return Cases(1.0 * holds, 1.0 * covers, counts, np.concatenate([radii, radii]))
