"""The `strong` level, in either seat."""

import numpy as np

from roadgames.games.advice import Advice, Adviser
from roadgames.games.chance import Chance
from roadgames.games.espion.bots.strong import hunter, spy
from roadgames.games.espion.bots.strong.forecast import Forecaster, forecaster_of
from roadgames.games.espion.models import EspionChoices, EspionView
from roadgames.games.espion.rules import Espion

_CIRCLES = 20
_ROADBLOCK_SETS = 12


class StrongBot(Adviser):
    """Effort scales the hunter's search. The spy's play does not depend on it."""

    def __init__(self, game: Espion, forecaster: Forecaster | None = None) -> None:
        self._forecaster = forecaster or forecaster_of(game)

    def advise(self, view: EspionView, choices: EspionChoices, chance: Chance) -> Advice:
        """Answer whichever question the choices put."""
        forecaster, turns = self._forecaster, view.turns
        random = np.random.default_rng(chance.below(2**128))
        if choices.circle:
            tries = self.budget(_CIRCLES)
            return hunter.choose_circle(forecaster, turns, choices.circle, random, tries=tries)
        if choices.roadblocks:
            count, tries = choices.roadblocks.count, self.budget(_ROADBLOCK_SETS)
            return hunter.choose_roadblocks(forecaster, turns, count, random, tries=tries)
        if choices.drive:
            return spy.choose_drive(forecaster, turns, choices.drive, random)
        return spy.choose_start(forecaster, random)
