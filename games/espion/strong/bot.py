"""The `strong` level, in either seat."""

import numpy as np

from roadgames.games.advice import Advice, Adviser
from roadgames.games.chance import Chance
from roadgames.games.espion.rules import Espion
from roadgames.games.espion.shapes import EspionChoices, EspionCircleChoice, EspionView
from roadgames.games.espion.strong import hunter, spy
from roadgames.games.espion.strong.forecast import Forecaster, forecaster_of

_ROUNDS = 6
_CIRCLES = 60
_ROADBLOCK_TRIES = 30
_ROADBLOCK_CHECKS = 12


class StrongBot(Adviser):
    """Shares its budget among the forecast, the circles and the roadblocks."""

    def __init__(self, game: Espion, forecaster: Forecaster | None = None) -> None:
        self._forecaster = forecaster or forecaster_of(game)

    @property
    def rounds(self) -> int:
        """How many times each coming turn is rehearsed."""
        return self.budget(_ROUNDS, least=0)

    def radii(self, bounds: EspionCircleChoice) -> list[int]:
        """List the radius of each circle to be tried."""
        return [bounds.r_min] * self.budget(_CIRCLES)

    def advise(self, view: EspionView, choices: EspionChoices, chance: Chance) -> Advice:
        """Answer whichever question the choices put."""
        forecaster, turns, rounds = self._forecaster, view.turns, self.rounds
        random = np.random.default_rng(chance.below(2**128))
        if choices.circle:
            return hunter.choose_circle(
                forecaster, turns, self.radii(choices.circle), rounds, random
            )
        if choices.roadblocks:
            tries, checks = self.budget(_ROADBLOCK_TRIES), self.budget(_ROADBLOCK_CHECKS)
            return hunter.choose_roadblocks(
                forecaster, turns, choices.roadblocks, rounds, random, tries=tries, checks=checks
            )
        if choices.drive:
            return spy.choose_drive(forecaster, turns, choices.drive, rounds, random)
        return spy.choose_start(forecaster, rounds, random)
