"""Pistes: a rally between two towns, paid for in red, yellow and white road."""

from pydantic import TypeAdapter

from roadgames.games.pistes import shapes
from roadgames.games.pistes.encoding import PistesEncoding
from roadgames.games.pistes.fit import FIT_VERSION, fit_region
from roadgames.games.pistes.marks import marks
from roadgames.games.pistes.normal_bot import NormalBot
from roadgames.games.pistes.planning import Leg, measure_leg, plan_legs
from roadgames.games.pistes.printing import printout
from roadgames.games.pistes.random_bot import RandomBot
from roadgames.games.pistes.rating import rate_board
from roadgames.games.pistes.recipe import lay_board
from roadgames.games.pistes.rules import Pistes
from roadgames.games.pistes.strong_bot import StrongBot
from roadgames.games.spec import GameSpec, MapBoards, Shapes
from roadgames.geo.paper.clipping import MOST_ROAD_MM
from roadgames.geo.tags import POINTS_PER_MM

__all__ = ["Leg", "measure_leg", "plan_legs"]

_MOST_CARS = 8
_MOST_ROUNDS = MOST_ROAD_MM * max(POINTS_PER_MM) // shapes.DEAREST_LEG * 6

SPEC = GameSpec(
    id="pistes",
    rules_version=1,
    min_seats=1,
    max_seats=_MOST_CARS,
    max_moves=_MOST_CARS * (1 + _MOST_ROUNDS),
    shapes=Shapes(
        options=shapes.PistesOptions,
        board=shapes.PistesBoard,
        state=shapes.PistesState,
        move=TypeAdapter(shapes.PistesMove),
        view=shapes.PistesView,
        choices=shapes.PistesChoices,
        preview=shapes.PistesPreview,
    ),
    boards=MapBoards(
        fit_version=FIT_VERSION,
        fit=fit_region,
        lay=lay_board,
        rate=rate_board,
        marks=marks,
        printout=printout,
    ),
    encoding=PistesEncoding,
    bind=Pistes,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    has_slow_choices=True,
)
