"""Carburetor: power producers on a hex island, through six eras of prices, weather and waste."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.carburetor import shapes
from roadgames.games.carburetor.board import CarburetorBoard
from roadgames.games.carburetor.encoding import CarburetorEncoding
from roadgames.games.carburetor.normal_bot import NormalBot
from roadgames.games.carburetor.random_bot import RandomBot
from roadgames.games.carburetor.rules import Carburetor
from roadgames.games.carburetor.strong_bot import StrongBot
from roadgames.games.carburetor.tariff import ERAS, MOST_PLAYERS, MOST_TURNS
from roadgames.games.components import shipped
from roadgames.games.spec import GameSpec, Shapes

# A terrorist, the burning, each action on its own, and the purchases.
_MOST_MOVES_A_TURN = 1 + 1 + shapes.MOST_ACTIONS + 1

SPEC = GameSpec(
    id="carburetor",
    rules_version=1,
    min_seats=2,
    max_seats=MOST_PLAYERS,
    max_moves=MOST_PLAYERS * ERAS + MOST_TURNS * _MOST_MOVES_A_TURN,
    shapes=Shapes(
        options=shapes.CarburetorOptions,
        board=CarburetorBoard,
        state=shapes.CarburetorState,
        move=TypeAdapter(shapes.CarburetorMove),
        view=shapes.CarburetorState,
        choices=shapes.CarburetorChoices,
        preview=shapes.CarburetorPreview,
    ),
    boards=partial(shipped, "carburetor", CarburetorBoard),
    encoding=CarburetorEncoding,
    bind=Carburetor,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    bot_pause_s=0.5,
)
