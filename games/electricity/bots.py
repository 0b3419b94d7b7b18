"""A bot that wanders, and one that plans."""

import math

from roadgames.games.chance import Chance
from roadgames.games.electricity.rules import Electricity
from roadgames.games.electricity.shapes import (
    ElectricityBuild,
    ElectricityChoices,
    ElectricityTeam,
    ElectricityView,
)
from roadgames.games.electricity.site import Site, score
from roadgames.games.electricity.terms import DIE_FACES


class RandomBot:
    """The baseline. It heeds no warning."""

    def __init__(self, game: Electricity) -> None:
        pass

    def choose(
        self, view: ElectricityView, choices: ElectricityChoices, chance: Chance
    ) -> ElectricityBuild:
        """Follow any open arrow."""
        return chance.pick(choices.moves)


class NormalBot:
    """Follows a shortest legal route, or in variant 3 one with the best expected score."""

    def __init__(self, game: Electricity) -> None:
        self._site = game.site

    def choose(
        self, view: ElectricityView, choices: ElectricityChoices, chance: Chance
    ) -> ElectricityBuild:
        """Draw among the best steps, so that its lines vary."""
        team = view.teams[view.builder]
        costs = [expected_cost(self._site, team, move.to) for move in choices.moves]
        best = min(costs)
        return chance.pick(
            [m for m, cost in zip(choices.moves, costs, strict=True) if math.isclose(cost, best)]
        )


def expected_cost(site: Site, team: ElectricityTeam, to: str) -> float:
    """Count the segments left after a step, or in variant 3 the mean final score, at best."""
    arrow = site.arrows[team.line[-1]][to]
    after = site.extended(team, arrow)
    ways = site.ways_home(after)
    if not ways:
        return math.inf
    if not site.budgeted:
        return ways[0].segments
    delay = site.begins_delay_roll(team, arrow) / DIE_FACES
    return score(after) + delay + min(way.expected_score for way in ways)
