"""Carburetor: power producers on a hex island, through six eras of prices, weather and waste."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.carburetor import models
from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.bots.normal import NormalBot
from roadgames.games.carburetor.bots.random import RandomBot
from roadgames.games.carburetor.bots.strong import StrongBot
from roadgames.games.carburetor.constants import ERAS, MOST_PLAYERS, MOST_TURNS
from roadgames.games.carburetor.drawing import draw
from roadgames.games.carburetor.encoding import CarburetorEncoding
from roadgames.games.carburetor.fit import laying, search
from roadgames.games.carburetor.rules.game import Carburetor
from roadgames.games.components import shipped
from roadgames.games.spec import GameSpec, LandBoards, Shapes

# A terrorist, the burning, each action on its own, and the purchases.
_MOST_MOVES_A_TURN = 1 + 1 + models.MOST_ACTIONS + 1

SPEC = GameSpec(
    id="carburetor",
    rules_version=1,
    min_seats=2,
    max_seats=MOST_PLAYERS,
    max_moves=MOST_PLAYERS * ERAS + MOST_TURNS * _MOST_MOVES_A_TURN,
    shapes=Shapes(
        options=models.CarburetorOptions,
        board=CarburetorBoard,
        state=models.CarburetorState,
        move=TypeAdapter(models.CarburetorMove),
        view=models.CarburetorState,
        choices=models.CarburetorChoices,
        preview=models.CarburetorPreview,
    ),
    boards=partial(shipped, "carburetor", CarburetorBoard),
    land_boards=LandBoards(
        fit_version=1, fit=search.fit, lay=laying.lay, rate=search.rate, measure=search.measure
    ),
    encoding=CarburetorEncoding,
    draw=draw,
    bind=Carburetor,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    has_secrets=False,
    bot_pause_s=0.5,
)
