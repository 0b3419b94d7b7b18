"""How fair an Espion board is: `python bench/espion_balance.py [--region NAME] [--games N]`.

The board is played on seeds that neither the fit nor the training uses.
"""

import argparse
import json
import statistics
import time
from collections.abc import Sequence

import numpy as np

from roadgames.games import espion
from roadgames.games.espion.bots.normal import NormalBot
from roadgames.games.espion.bots.strong.bot import StrongBot
from roadgames.games.espion.bots.strong.forecast import Forecaster
from roadgames.games.espion.fit.playtest import Players, Playtest, play
from roadgames.games.espion.models import EspionSettings, EspionState, EspionTurn
from roadgames.games.fitting import prepare
from roadgames.games.interface import Bot
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.storage.store import FolderStore


class BlindForecaster(Forecaster):
    """Learns nothing from an answer. Its hunter still gets the roadblocks that it grants."""

    def fits(self, turn: EspionTurn) -> Floats:
        return np.ones(len(self.chart.stations))


def blind_hunter(players: Players) -> StrongBot:
    """Return the strong hunter, ignoring the answers."""
    return StrongBot(players.game, BlindForecaster(players.game, chart=players.forecaster.chart))


def with_one_radius(settings: EspionSettings) -> EspionSettings:
    """Return settings that hold the hunter to the floor."""
    return settings.model_copy(update={"r_max": settings.floor})


def report(title: str, players: Players, bots: Sequence[Bot], games: int, series: str) -> float:
    """Play a series, print one line, and return the spy's share of it."""
    began = time.process_time()
    ends: list[EspionState] = [play(players.game, bots, f"{series}/{n}") for n in range(games)]
    seconds = (time.process_time() - began) / games
    wins, turns = np.mean([end.ending == "escaped" for end in ends]), [len(e.turns) for e in ends]
    stops = [drive[-1] for end in ends if end.trail for drive in end.trail.drives]
    at_place = np.mean([stop in players.game.territory.place_names for stop in stops] or [0])
    print(
        f"  {title}: the spy won {wins:.0%} of {games}; median {statistics.median(turns):g} turns;"
        f" {np.mean(np.array(turns) <= 2):.0%} over by turn 2; {at_place:.0%} of moves end at a"
        f" place; {seconds:.2f} CPU s a game",
        flush=True,
    )
    return float(wins)


def board_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser of the arguments that choose a board and a number of games."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--region", default="liechtenstein")
    parser.add_argument("--preset", default="fitted")
    parser.add_argument("--options", type=json.loads, default={})
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--series", default="report", help="names the seeds")
    return parser


def playtest_of(arguments: argparse.Namespace) -> Playtest:
    """Lay the board that those arguments choose, and print its settings."""
    options = {"region": arguments.region, "preset": arguments.preset, **arguments.options}
    game = prepare(espion.SPEC, options, FolderStore()).game
    assert isinstance(game, espion.Espion)
    print(arguments.region, game.board.settings, flush=True)
    return Playtest(game.board, game.territory)


def main() -> None:
    """Report on one pair of bots. The blind hunter is the strong one, ignoring the answers."""
    parser = board_parser(__doc__)
    parser.add_argument("--spy", choices=["normal", "strong"], default="strong")
    parser.add_argument("--hunter", choices=["blind", "normal", "strong"], default="strong")
    parser.add_argument("--effort", type=float, default=1)
    arguments = parser.parse_args()
    playtest = playtest_of(arguments)
    players = playtest.players(playtest.board.settings)
    bots: dict[str, Bot] = {
        "normal": NormalBot(players.game),
        "strong": players.bot(),
        "blind": blind_hunter(players),
    }
    for bot in bots.values():
        bot.effort = arguments.effort
    seats = [bots[arguments.spy], bots[arguments.hunter]]
    report(
        f"{arguments.spy} against {arguments.hunter}",
        players,
        seats,
        arguments.games,
        arguments.series,
    )


if __name__ == "__main__":
    main()
