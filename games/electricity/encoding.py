"""ElectriCITY in numbers. An action lays one segment."""

from roadgames.games.electricity import terms
from roadgames.games.electricity.rules import Electricity
from roadgames.games.electricity.shapes import ElectricityChoices, ElectricityView
from roadgames.games.encoding import (
    Encoding,
    Parts,
    Sight,
    Spelling,
    action_of,
    each,
    flags,
    one_of,
    squashed,
)


class ElectricityEncoding(Encoding[ElectricityView, ElectricityChoices]):
    """Nodes come in the board's order."""

    def __init__(self, game: Electricity, seats: int) -> None:
        self._site, self._nodes = game.site, list(game.site.arrows)
        self.actions = tuple(each("build", self._nodes))

    def observe(self, sight: Sight[ElectricityView]) -> Parts:
        view = sight.view
        teams = [view.teams[seat] for seat in sight.order]
        return {
            "builder": flags(sight.order, [view.builder]),
            "due": view.due / terms.DIE_FACES,
            "arrived_first": flags(sight.order, view.arrived[:1]),
            "lines": [flags(self._nodes, set(team.line)) for team in teams],
            "tips": [flags(self._nodes, team.line[-1:]) for team in teams],
            "vouchers": [flags(terms.VOUCHERS, team.vouchers) for team in teams],
            "segments": [team.segments / terms.SEGMENTS[view.variant] for team in teams],
            "volts": [team.volts / terms.BUDGET for team in teams],
            "months": squashed([team.months for team in teams], 20),
            "delayed": [
                self._site.over(team) is not None and terms.DELAYING_ROLL in team.delay_rolls[-1:]
                for team in teams
            ],
            "restarts": squashed([team.restarts for team in teams], 2),
            "rolls": [team.rolls / terms.MOST_ROLLS for team in teams],
        }

    def spell(self, sight: Sight[ElectricityView], choices: ElectricityChoices) -> Spelling:
        return one_of({action_of(move): move for move in choices.moves}, sight.said)
