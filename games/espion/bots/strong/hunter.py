"""The strong hunter: the circle and roadblocks that leave the spy the least chance."""

import math

import numpy as np

from roadgames.games.advice import Advice, Reason
from roadgames.games.espion.board.territory import within
from roadgames.games.espion.bots.reasons import because, percent
from roadgames.games.espion.bots.strong.circles import chances_after, propose
from roadgames.games.espion.bots.strong.forecast import Forecaster
from roadgames.games.espion.bots.strong.roadblocks import Cases, RoadblockSearch, sample
from roadgames.games.espion.models import (
    EspionCircle,
    EspionCircleChoice,
    EspionFirstCircle,
    EspionRoadblocks,
    EspionSettings,
)
from roadgames.games.espion.tracker import Turns
from roadgames.geo.geometry.arrays import Ints

_CELLS, _LINKS, _SIZES = 40, 96, 5
_SIMILAR_SIZES = np.array([1, 0.85, 1.15])
_BIAS_SPREAD = 0.35
_STRESS_SPREAD = 0.8
_NOTABLE_PERCENT = 15


def choose_circle(
    forecaster: Forecaster,
    turns: Turns,
    bounds: EspionCircleChoice,
    random: np.random.Generator,
    *,
    tries: int,
) -> Advice:
    """Value circles by the roadblocks that would follow either answer.

    It tries `tries` of all sizes, and then as many of about the best one's size.
    """
    position, credit = forecaster.position(turns), forecaster.credit(turns)
    spies = sample(position, forecaster.forecast(turns).belief, _CELLS, random.random())
    radii = all_sizes(position.settings, bounds, min(tries, _SIZES))

    def best_of(radii: Ints) -> tuple[float, list[float], int]:
        circles = propose(position, spies, np.resize(radii, tries), bounds, random)
        chances = chances_after(position, spies, circles, credit)
        best = chances.argmin()
        return chances[best], circles.centres[best].tolist(), int(circles.radii[best])

    rough = best_of(radii)
    similar = (rough[2] * _SIMILAR_SIZES).round().astype(np.int64)
    _, centre, radius = min(rough, best_of(similar.clip(bounds.r_min, radii[-1])))
    return circle_advice(forecaster, turns, centre, radius)


def all_sizes(settings: EspionSettings, bounds: EspionCircleChoice, count: int = _SIZES) -> Ints:
    """Return radii from the least that is legal to the greatest that is worth drawing."""
    # A circle of over three times the floor is never worth the range that it grants.
    widest = max(min(bounds.r_max, 3 * settings.floor), bounds.r_min)
    return np.geomspace(bounds.r_min, widest, count).round().astype(np.int64)


def circle_advice(forecaster: Forecaster, turns: Turns, centre: list[float], radius: int) -> Advice:
    """Return the move that draws a circle, with its reason."""
    chart, belief, (x, y) = forecaster.chart, forecaster.forecast(turns).belief, centre
    # On turn 1 he stands on a place, and so exactly on a station.
    holds = chart.share_inside((x, y), radius) if turns else within(chart.spots, (x, y), radius)
    reason = _circle_reason(forecaster.board.settings, radius, percent(belief @ holds))
    if turns:
        return Advice(EspionCircle(type="circle", x=x, y=y, radius=radius), reason)
    bearing = round(math.degrees(math.atan2(x, y))) % 360
    return Advice(EspionFirstCircle(type="first_circle", bearing=bearing, radius=radius), reason)


def choose_roadblocks(
    forecaster: Forecaster, turns: Turns, count: int, random: np.random.Generator, *, tries: int
) -> Advice:
    """Make `tries` greedy sets of roadblocks, with noise, and keep the best."""
    if not count:
        return Advice(EspionRoadblocks(type="roadblocks", steps=()), because("no_roadblock"))
    chart, position, latest = forecaster.chart, forecaster.position(turns), turns[-1]
    spies = sample(position, forecaster.after_answer(turns[:-1], latest), _CELLS, random.random())
    usable = within(chart.midpoints, (latest.x, latest.y), latest.radius) == latest.inside
    search = RoadblockSearch(position, spies, usable, _LINKS)
    # Case 0 sets no roadblock, for comparison, and case 1 has no noise.
    noise = np.minimum(np.arange(-1, tries), 1)[:, None]
    bias = np.exp(noise * random.normal(0, _BIAS_SPREAD, (tries + 1, len(search.links))))
    stress = np.exp(noise * random.normal(0, _STRESS_SPREAD, (tries + 1, len(spies.cells))))
    counts, radii = np.array([0] + [count] * tries), np.full(tries + 1, latest.radius)
    cases, credit = Cases(stress, bias, counts, radii), forecaster.credit(turns[:-1])
    outcomes = search.outcomes(cases, credit)
    best = 1 + int((outcomes.chances[1:] @ spies.shares).argmin())
    links = outcomes.links[best][outcomes.links[best] >= 0]
    move = EspionRoadblocks(type="roadblocks", steps=sorted(chart.link_steps[links].tolist()))

    shut_in = percent(outcomes.is_shut_in[best] @ spies.shares)
    risk, risk_left = (percent(outcomes.can_escape[case] @ spies.shares) for case in (0, best))
    if not len(links):
        return Advice(move, because("no_roadblock"))
    if max(shut_in, risk - risk_left) < _NOTABLE_PERCENT:
        return Advice(move, because("narrow_ways"))
    if shut_in >= risk - risk_left:
        return Advice(move, because("shut_in", percent=shut_in))
    return Advice(move, because("hold_border", before=risk, after=risk_left))


def _circle_reason(settings: EspionSettings, radius: int, inside: int) -> Reason:
    if radius < settings.floor:
        return because("circle_spends", percent=inside, radius=radius)
    if radius > settings.floor > settings.r_min:
        return because("circle_earns", percent=inside, credit=radius - settings.floor)
    if inside < _NOTABLE_PERCENT and settings.allowances[1]:
        return because("circle_aside")
    is_sure = inside > 100 - _NOTABLE_PERCENT
    return because("circle_holds" if is_sure else "circle_splits", percent=inside)
