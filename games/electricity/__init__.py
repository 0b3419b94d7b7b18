"""ElectriCITY: two teams lay a high-voltage line from the wind farm to the city's substation."""

from functools import partial

from pydantic import TypeAdapter

from roadgames.games.components import shipped
from roadgames.games.electricity import models
from roadgames.games.electricity.board.components import ElectricityBoard
from roadgames.games.electricity.bots.normal import NormalBot
from roadgames.games.electricity.bots.random import RandomBot
from roadgames.games.electricity.bots.strong import StrongBot
from roadgames.games.electricity.constants import DIE_FACES, MOST_ROLLS, TEAMS
from roadgames.games.electricity.drawing import draw
from roadgames.games.electricity.encoding import ElectricityEncoding
from roadgames.games.electricity.fit import rating
from roadgames.games.electricity.fit.laying import lay_board
from roadgames.games.electricity.fit.search import FIT_VERSION, fit_land
from roadgames.games.electricity.rules.game import Electricity
from roadgames.games.fit import Fit
from roadgames.games.spec import GameSpec, LandBoards, Shapes
from roadgames.geo import Region
from roadgames.geo.model import Progress


def _measure(region: Region, fit: Fit, progress: Progress, effort: float) -> Fit:
    board = lay_board(region, models.ElectricityOptions.model_validate(fit.options))
    proposal = rating.measure(SPEC, board, progress, effort)
    return Fit(**proposal.model_dump() | {"options": fit.options})


SPEC: GameSpec = GameSpec(
    id="electricity",
    title="ElectriCITY",
    rules_version=1,
    min_seats=TEAMS,
    max_seats=TEAMS,
    max_moves=TEAMS * MOST_ROLLS * DIE_FACES,
    shapes=Shapes(
        options=models.ElectricityOptions,
        board=ElectricityBoard,
        state=models.ElectricityState,
        move=TypeAdapter(models.ElectricityBuild),
        view=models.ElectricityView,
        choices=models.ElectricityChoices,
        preview=models.ElectricityPreview,
    ),
    boards=partial(shipped, "electricity", ElectricityBoard),
    land_boards=LandBoards(
        fit_version=FIT_VERSION, fit=fit_land, lay=lay_board, rate=rating.estimate, measure=_measure
    ),
    encoding=ElectricityEncoding,
    draw=draw,
    bind=Electricity,
    bots={"random": RandomBot, "normal": NormalBot, "strong": StrongBot},
    has_secrets=False,
    bot_pause_s=0.7,
)
