"""Ecopolis: mayors build from one market, under one climate gauge."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.components import shipped
from roadgames.games.ecopolis import shapes
from roadgames.games.ecopolis.board import SEAT_COUNTS, EcopolisBoard
from roadgames.games.ecopolis.encoding import EcopolisEncoding
from roadgames.games.ecopolis.normal_bot import NormalBot
from roadgames.games.ecopolis.random_bot import RandomBot
from roadgames.games.ecopolis.rules import Ecopolis
from roadgames.games.ecopolis.strong_bot import StrongBot
from roadgames.games.spec import GameSpec, Shapes

# A draw, then a placement or an Innovation, then the action.
_MOST_MOVES_A_TURN = 3

SPEC = GameSpec(
    id="ecopolis",
    rules_version=1,
    min_seats=SEAT_COUNTS[0],
    max_seats=SEAT_COUNTS[-1],
    max_moves=shapes.LAST_ROUND * SEAT_COUNTS[-1] * _MOST_MOVES_A_TURN,
    shapes=Shapes(
        options=shapes.EcopolisOptions,
        board=EcopolisBoard,
        state=shapes.EcopolisState,
        move=TypeAdapter(shapes.EcopolisMove),
        view=shapes.EcopolisView,
        choices=shapes.EcopolisChoices,
        preview=shapes.EcopolisPreview,
    ),
    boards=partial(shipped, "ecopolis", EcopolisBoard),
    encoding=EcopolisEncoding,
    bind=Ecopolis,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    bot_pause_s=0.9,
)
