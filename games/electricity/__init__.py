"""ElectriCITY: two teams lay a high-voltage line from the wind farm to the city's substation."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.components import shipped
from roadgames.games.electricity import shapes
from roadgames.games.electricity.board import ElectricityBoard
from roadgames.games.electricity.bots import NormalBot, RandomBot
from roadgames.games.electricity.encoding import ElectricityEncoding
from roadgames.games.electricity.rules import Electricity
from roadgames.games.electricity.strong_bot import StrongBot
from roadgames.games.electricity.terms import DIE_FACES, MOST_ROLLS, TEAMS
from roadgames.games.spec import GameSpec, Shapes

SPEC = GameSpec(
    id="electricity",
    rules_version=1,
    min_seats=TEAMS,
    max_seats=TEAMS,
    max_moves=TEAMS * MOST_ROLLS * DIE_FACES,
    shapes=Shapes(
        options=shapes.ElectricityOptions,
        board=ElectricityBoard,
        state=shapes.ElectricityState,
        move=TypeAdapter(shapes.ElectricityBuild),
        view=shapes.ElectricityView,
        choices=shapes.ElectricityChoices,
        preview=shapes.ElectricityPreview,
    ),
    boards=partial(shipped, "electricity", ElectricityBoard),
    encoding=ElectricityEncoding,
    bind=Electricity,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    bot_pause_s=0.7,
)
