"""The strong hunter: the circle and roadblocks that leave the spy the least chance."""

import math
from collections.abc import Sequence

import numpy as np

from roadgames.games.advice import Advice, Reason
from roadgames.games.espion.shapes import (
    EspionCircle,
    EspionFirstCircle,
    EspionRoadblockChoice,
    EspionRoadblocks,
)
from roadgames.games.espion.strong.circles import weigh_circles
from roadgames.games.espion.strong.dragnet import Dragnet, heaviest
from roadgames.games.espion.strong.forecast import Forecaster
from roadgames.games.espion.strong.outlook import Outlook
from roadgames.games.espion.strong.reasons import because, percent
from roadgames.games.espion.territory import within
from roadgames.games.espion.tracker import Turns
from roadgames.geo.arrays import Floats

_CELLS = 96
_LINKS = 128
_BIAS_SPREAD = 0.5
_LOOK_AHEAD_SHARE = 0.7
"""How far a look at the spy's next move is trusted over the flows."""
_NOTABLE_PERCENT = 15


def choose_circle(
    forecaster: Forecaster,
    turns: Turns,
    radii: Sequence[int],
    rounds: int,
    random: np.random.Generator,
) -> Advice:
    """Try a circle for each of `radii`, with the roadblocks that would follow either answer."""
    belief, outlook = forecaster.forecast(turns, rounds).belief, forecaster.outlook(turns)
    circles = weigh_circles(forecaster.board, outlook, belief, radii, random, first=not turns)
    x, y, radius, _ = min(circles, key=lambda circle: float(circle.left @ belief))
    chart = forecaster.chart
    # On turn 1 he stands on a place, and so exactly on a station.
    holds = chart.share_inside((x, y), radius) if turns else within(chart.spots, (x, y), radius)
    inside = percent(belief @ holds)
    if inside < _NOTABLE_PERCENT:
        reason = because("circle_aside")
    else:
        is_sure = inside > 100 - _NOTABLE_PERCENT
        reason = because("circle_holds" if is_sure else "circle_splits", percent=inside)
    if turns:
        return Advice(EspionCircle(type="circle", x=x, y=y, radius=radius), reason)
    bearing = round(math.degrees(math.atan2(x, y))) % 360
    return Advice(EspionFirstCircle(type="first_circle", bearing=bearing, radius=radius), reason)


def choose_roadblocks(
    forecaster: Forecaster,
    turns: Turns,
    choice: EspionRoadblockChoice,
    rounds: int,
    random: np.random.Generator,
    *,
    tries: int,
    checks: int,
) -> Advice:
    """Make `tries` sets of roadblocks by the flows, and look a move ahead at the best `checks`."""
    chart, radius = forecaster.chart, turns[-1].radius
    belief, outlook = forecaster.after_answer(turns, rounds), forecaster.outlook(turns)
    danger = belief * outlook.chances(radius)
    cells, weights = heaviest(danger / danger.sum(), _CELLS, random.random())
    net = Dragnet(outlook, cells, weights, np.isin(chart.link_steps, choice.steps), _LINKS)
    bias = np.exp(random.normal(0, _BIAS_SPREAD, (tries, len(net.links))))
    bias[0] = 1
    nets = net.cast(np.tile(weights, (tries, 1)), bias > 0, np.full(tries, choice.count), bias)
    sets = [tuple(sorted(links)) for links in nets.links]
    by_flows = dict(zip(sets, (nets.left @ danger).tolist(), strict=True))

    def chances_left(links: tuple[int, ...]) -> float:
        ahead = belief @ forecaster.outlook(turns, links).chances(radius)
        return float(by_flows[links] + _LOOK_AHEAD_SHARE * (ahead - by_flows[links]))

    best = min(sorted(by_flows, key=by_flows.__getitem__)[:checks], key=chances_left)
    move = EspionRoadblocks(type="roadblocks", steps=chart.link_steps[list(best)].tolist())
    if not best:
        return Advice(move, because("no_roadblock"))
    return Advice(move, _effect(belief, radius, outlook, forecaster.outlook(turns, best)))


def _effect(belief: Floats, radius: int, before: Outlook, after: Outlook) -> Reason:
    shut_in = percent(belief @ ~after.free)
    risk, risk_left = (percent(belief @ outlook.can_escape(radius)) for outlook in (before, after))
    if max(shut_in, risk - risk_left) < _NOTABLE_PERCENT:
        return because("narrow_ways")
    if shut_in >= risk - risk_left:
        return because("shut_in", percent=shut_in)
    return because("hold_border", before=risk, after=risk_left)
