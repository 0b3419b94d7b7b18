"""The strong spy: he draws his move from the forecast, which a hunter could make too."""

import numpy as np

from roadgames.games.advice import Advice
from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.shapes import EspionDrive, EspionDriveChoice, EspionStart
from roadgames.games.espion.strong.forecast import Forecaster
from roadgames.games.espion.strong.reasons import because, percent
from roadgames.games.espion.tracker import Turns, ways_out
from roadgames.geo.arrays import Floats, Ints
from roadgames.geo.graph_search import min_cut

_AREA_MM = 10


def choose_start(forecaster: Forecaster, rounds: int, random: np.random.Generator) -> Advice:
    """Hide where the ways out are good and the hunter's first reply does least."""
    territory, starts = forecaster.territory, np.array(forecaster.board.starts)
    appeal = forecaster.forecast((), rounds).appeal
    point = _draw(starts, appeal[forecaster.chart.cell_of[starts]], random)
    cuts = len(min_cut(territory.graph.steps, territory.graph.flags([point]), territory.exits))
    reason = because("hide", place=territory.place_names[point], cuts=cuts)
    return Advice(EspionStart(type="start", point=point), reason)


def choose_drive(
    forecaster: Forecaster,
    turns: Turns,
    choice: EspionDriveChoice,
    rounds: int,
    random: np.random.Generator,
) -> Advice:
    """Escape if possible; else draw a station, in proportion to its appeal."""
    if choice.exits:
        return Advice(EspionDrive(type="drive", to=choice.exits[0]), because("escape"))
    chart, territory, cut = forecaster.chart, forecaster.territory, cut_steps(turns)
    forecast, outlook = forecaster.forecast(turns, rounds), forecaster.outlook(turns)
    points = np.array(choice.destinations)
    cells = chart.cell_of[points]
    cells = cells[(chart.stations[cells] == points) & outlook.free[cells]]
    if len(cells) > 1:
        point = _draw(chart.stations[cells], forecast.appeal[cells], random)
    else:  # The chart is too coarse to show a way on from here.
        point = int(points[ways_out(territory, cut).distances[points].argmin()])

    cell = chart.cell_of[point]
    suspicion = percent(forecast.belief @ (chart.gaps[cell] <= _AREA_MM))
    roads = sum(step not in cut for _, step in territory.graph.links[point])
    # The chart only suggests an escape, so the rules confirm it.
    if (
        outlook.can_escape(outlook.r_min)[cell]
        and territory.exits[list(territory.drives(point, outlook.r_min, cut))].any()
    ):
        reason = because("near_border")
    elif roads > 2:
        reason = because("crossroads", roads=roads, percent=suspicion)
    else:
        reason = because("way_open", percent=suspicion)
    return Advice(EspionDrive(type="drive", to=point), reason)


def _draw(points: Ints, appeal: Floats, random: np.random.Generator) -> int:
    return int(random.choice(points, p=appeal / appeal.sum()))
