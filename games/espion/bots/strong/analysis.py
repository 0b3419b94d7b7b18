"""The strong bot's estimates of the spy's chance of winning, for reviewing a match."""

import numpy as np

from roadgames.games.espion.bots.strong.circles import Circles, chances_after
from roadgames.games.espion.bots.strong.forecast import Forecaster, forecaster_of
from roadgames.games.espion.bots.strong.roadblocks import Sample, outcome_of, sample
from roadgames.games.espion.legality import check_circle, circle_bounds, cut_steps
from roadgames.games.espion.models import (
    EspionCircle,
    EspionDrive,
    EspionFirstCircle,
    EspionMove,
    EspionRoadblocks,
    EspionStart,
    EspionView,
)
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.tracker import Turns

_CELLS = 120


def spy_chance(game: Espion, turns: Turns, point: int | None = None) -> float:
    """Estimate the spy's chance once `turns` are over, with the hunter about to draw a circle.

    Args:
        game: The rules on the board.
        turns: Whole turns, each with its roadblocks. None at all is the start of the game.
        point: Where the spy stands. Without it, this is the chance as the hunter sees it.
    """
    forecaster = forecaster_of(game)
    if point is None:
        belief = forecaster.forecast(turns).belief
        cells = np.flatnonzero(belief > 1e-6)
        return float(belief[cells] @ forecaster.chances(turns, cells))
    if not game.territory.has_way_out(point, cut_steps(turns)):
        return 0.0
    return float(forecaster.chances(turns, forecaster.chart.cell_of[[point]])[0])


def chance_after(game: Espion, view: EspionView, move: EspionMove) -> float:
    """Estimate the spy's chance after a legal move, from the mover's view alone.

    Moves in one position can be compared with each other. A circle is valued before its answer,
    as if good roadblocks followed it.
    """
    forecaster, turns = forecaster_of(game), view.turns
    match move:
        case EspionStart():
            return spy_chance(game, (), move.point)
        case EspionDrive():
            return spy_chance(game, turns, move.to)
        case EspionFirstCircle() | EspionCircle():
            centre = check_circle(circle_bounds(game.board.settings, turns), move)
            circle = Circles(np.array([centre], dtype=float), np.array([move.radius]))
            position, credit = forecaster.position(turns), forecaster.credit(turns)
            spies = sample(position, forecaster.forecast(turns).belief, _CELLS, 0.5)
            return float(chances_after(position, spies, circle, credit)[0])
        case EspionRoadblocks():
            spies, links = _answered(forecaster, turns), forecaster.chart.links_at(move.steps)
            position, credit = forecaster.position(turns), forecaster.credit(turns[:-1])
            outcome = outcome_of(position, spies, links, turns[-1].radius, credit)
            return float(outcome.chances[0] @ spies.shares)


def _answered(forecaster: Forecaster, turns: Turns) -> Sample:
    belief = forecaster.after_answer(turns[:-1], turns[-1])
    return sample(forecaster.position(turns), belief, _CELLS, 0.5)
