"""The strong spy. He draws his move at random from the forecast, which a hunter could make too."""

import numpy as np

from roadgames.games.advice import Advice
from roadgames.games.espion.board.territory import within
from roadgames.games.espion.bots.reasons import because, percent
from roadgames.games.espion.bots.strong.forecast import Forecast, Forecaster
from roadgames.games.espion.legality import circle_bounds, cut_steps
from roadgames.games.espion.models import EspionDrive, EspionDriveChoice, EspionStart
from roadgames.games.espion.tracker import Turns
from roadgames.geo.geometry.arrays import Ints
from roadgames.geo.geometry.graph_search import min_cut

_AREA_MM = 10


def choose_start(forecaster: Forecaster, random: np.random.Generator) -> Advice:
    """Hide where the ways out are good and the hunter is unlikely to look."""
    chart, starts = forecaster.chart, list(forecaster.board.starts)
    cell = _draw(chart.cell_of[starts], forecaster.forecast(()), random)
    point = int(chart.stations[cell])
    cuts = len(min_cut(chart.links, chart.stations == point, chart.exits))
    reason = because("hide", place=forecaster.territory.place_names[point], cuts=cuts)
    return Advice(EspionStart(type="start", point=point), reason)


def choose_drive(
    forecaster: Forecaster, turns: Turns, choice: EspionDriveChoice, random: np.random.Generator
) -> Advice:
    """Escape if possible; else draw one of the chart's stations."""
    if choice.exits:
        return Advice(EspionDrive(type="drive", to=choice.exits[0]), because("escape"))
    chart, territory, cut = forecaster.chart, forecaster.territory, cut_steps(turns)
    forecast, position = forecaster.forecast(turns), forecaster.position(turns)
    points = np.array(choice.destinations)
    cells = chart.cell_of[points]
    cells = cells[(chart.stations[cells] == points) & position.free[cells]]
    if len(cells) > 1:
        point = int(chart.stations[_draw(cells, forecast, random)])
    else:  # The chart is too coarse to show a way on from here.
        point = int(points[territory.to_border(cut)[points].argmin()])

    suspicion = percent(forecast.belief @ within(chart.spots, territory.spot(point), _AREA_MM))
    roads = sum(step not in cut for _, step in territory.graph.links[point])
    sure_range = circle_bounds(forecaster.board.settings, turns).r_min
    # The chart only suggests an escape, so the rules confirm it.
    if (
        position.exit_gaps[chart.cell_of[point]] <= sure_range
        and territory.exits[list(territory.drives(point, sure_range, cut))].any()
    ):
        reason = because("near_border")
    elif roads > 2:
        reason = because("crossroads", roads=roads, percent=suspicion)
    else:
        reason = because("way_open", percent=suspicion)
    return Advice(EspionDrive(type="drive", to=point), reason)


def _draw(cells: Ints, forecast: Forecast, random: np.random.Generator) -> int:
    cumulative = np.cumsum(forecast.appeals[random.integers(len(forecast.appeals))][cells])
    return int(cells[np.searchsorted(cumulative, random.random() * cumulative[-1])])
