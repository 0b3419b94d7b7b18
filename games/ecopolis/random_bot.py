"""A bot that plays at random."""

from roadgames.games.chance import Chance
from roadgames.games.ecopolis.rules import Ecopolis
from roadgames.games.ecopolis.shapes import EcopolisChoices, EcopolisMove, EcopolisView


class RandomBot:
    """The baseline."""

    def __init__(self, game: Ecopolis) -> None:
        pass

    def choose(self, view: EcopolisView, choices: EcopolisChoices, chance: Chance) -> EcopolisMove:
        """Draw any legal move."""
        return chance.pick(choices.moves)
