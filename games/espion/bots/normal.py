"""The `normal` level, in either seat."""

from roadgames.games.chance import Chance
from roadgames.games.espion.bots.normal_spy import choose_drive
from roadgames.games.espion.models import EspionChoices, EspionView
from roadgames.games.espion.rules import Espion
from roadgames.geo.model import Model

_HUNTER_EFFORT = 0.1


class NormalBot:
    """The spy looks one move ahead. The hunter is the strong one, with little of his search."""

    def __init__(self, game: Espion) -> None:
        self._game = game

    def choose(self, view: EspionView, choices: EspionChoices, chance: Chance) -> Model | None:
        """Answer whichever question the choices put."""
        if choices.drive:
            return choose_drive(self._game, view.turns, choices.drive, chance)
        if view.phase == "start":
            return chance.pick(choices.moves)
        from roadgames.games.espion.bots.strong.bot import StrongBot  # It loads numba.

        hunter = StrongBot(self._game)
        hunter.effort = _HUNTER_EFFORT
        return hunter.choose(view, choices, chance)
