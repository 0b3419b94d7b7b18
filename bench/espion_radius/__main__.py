"""Whether choosing a radius pays: `python -m bench.espion_radius [--region NAME] [--options JSON]`.

The strong spy plays the strong hunter, one who is held to one radius, and the best fixed schedule.
"""

from collections.abc import Sequence

from bench.espion_balance import board_parser, playtest_of, report, with_one_radius
from roadgames.games.advice import Advice
from roadgames.games.chance import Chance
from roadgames.games.espion.bots.strong.bot import StrongBot
from roadgames.games.espion.fit.playtest import Players
from roadgames.games.espion.models import EspionChoices, EspionView

SCHEDULES = {
    "wide and small in turn": (2, 0),
    "wide, then two small": (2, 0, 0),
    "two wide, then small": (2, 2, 0, 0, 0),
    "all banked until turn 4": (2, 2, 2, *[0] * 57),
    "gentle": (1.35, 0.65),
}
"""Radii as multiples of the floor, repeated. Each is raised to the least that is legal."""


class ScheduledHunter(StrongBot):
    """Chooses centres and roadblocks as `strong` does, but takes his radii from a list."""

    def __init__(self, players: Players, multiples: Sequence[float]) -> None:
        super().__init__(*players)
        self._radii = [round(each * players.game.board.settings.floor) for each in multiples]

    def advise(self, view: EspionView, choices: EspionChoices, chance: Chance) -> Advice:
        if bounds := choices.circle:
            wanted = self._radii[len(view.turns) % len(self._radii)]
            radius = min(max(wanted, bounds.r_min), bounds.r_max)
            circle = bounds.model_copy(update={"r_min": radius, "r_max": radius})
            choices = EspionChoices(circle=circle)
        return super().advise(view, choices, chance)


def main() -> None:
    """Report on each hunter."""
    parser = board_parser(__doc__)
    parser.add_argument("--schedule", choices=SCHEDULES, help="play this one, and pick none")
    arguments = parser.parse_args()
    playtest, games = playtest_of(arguments), arguments.games
    settings = playtest.board.settings
    players = playtest.players(settings)
    report("strong", players, [players.bot()] * 2, games, arguments.series)
    held = playtest.players(with_one_radius(settings))
    report("one radius", held, [held.bot()] * 2, games, arguments.series)

    def against(name: str, games: int, series: str) -> float:
        bots = [players.bot(), ScheduledHunter(players, SCHEDULES[name])]
        return report(f"{name} ({series})", players, bots, games, series)

    # The best is picked on one series and reported on another.
    best = arguments.schedule or min(SCHEDULES, key=lambda name: against(name, games // 4, "pick"))
    against(best, games, arguments.series)


if __name__ == "__main__":
    main()
