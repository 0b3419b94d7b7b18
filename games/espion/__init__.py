"""Espion: a hidden spy drives for the border while a hunter tests circles and blocks roads."""

from pydantic import TypeAdapter

from roadgames.games.espion import shapes
from roadgames.games.espion.encoding import EspionEncoding
from roadgames.games.espion.fit import FIT_VERSION, fit_region
from roadgames.games.espion.marks import marks
from roadgames.games.espion.normal_bot import NormalBot
from roadgames.games.espion.printing import printout
from roadgames.games.espion.random_bot import RandomBot
from roadgames.games.espion.rating import rate_board
from roadgames.games.espion.recipe import lay_board
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.espion.trials import measure_fit
from roadgames.games.spec import GameSpec, MapBoards, Shapes

SPEC: GameSpec = GameSpec(
    id="espion",
    rules_version=1,
    min_seats=2,
    max_seats=2,
    max_moves=1 + 3 * shapes.LAST_TURN,
    shapes=Shapes(
        options=shapes.EspionOptions,
        board=shapes.EspionBoard,
        state=shapes.EspionState,
        move=TypeAdapter(shapes.EspionMove),
        view=shapes.EspionView,
        choices=shapes.EspionChoices,
        preview=shapes.EspionPreview,
    ),
    boards=MapBoards(
        fit_version=FIT_VERSION,
        fit=fit_region,
        measure=lambda *arguments: measure_fit(SPEC, *arguments),
        lay=lay_board,
        rate=rate_board,
        marks=marks,
        printout=printout,
    ),
    encoding=EspionEncoding,
    bind=Espion,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
)
