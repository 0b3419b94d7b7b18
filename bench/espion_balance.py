"""How fair an Espion board is: `python bench/espion_balance.py [--region NAME] [--games N]`."""

import argparse
import statistics

from roadgames.games import espion
from roadgames.games.chance import make_seed
from roadgames.games.espion.normal_bot import NormalBot
from roadgames.games.espion.shapes import HUNTER, SPY
from roadgames.games.espion.tracker import Tracker, Turns
from roadgames.games.espion.trials import BOT_EFFORT
from roadgames.games.fitting import prepare
from roadgames.games.interface import TURN_LIMIT, Bot
from roadgames.games.playout import plies
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.arrays import Floats
from roadgames.geo.store import FolderStore


class DeafTracker(Tracker):
    """Learns nothing from an answer. Its hunter still gets the roadblocks that it grants."""

    def after_answer(self, turns: Turns) -> Floats:
        return self.before_circle(turns[:-1])


def report(setup: Setup, spy: Bot, hunter: Bot, games: int) -> None:
    """Play on other seeds than a rating does, and print one line."""
    wins = [0, 0]
    turns, limited, codes = [], 0, []
    for game in range(games):
        table = Table.start(setup, 2, make_seed(f"balance/{game}"))
        played = list(plies(table, [spy, hunter]))
        codes += [event.code for ply in played for event in ply.events]
        if result := played[-1].table.result:
            wins[result.winners[0]] += 1
            limited += result.reason == TURN_LIMIT
        turns.append(played[-1].table.turn)
    stopped = codes.count("spy_stopped") / max(codes.count("spy_moved"), 1)
    print(
        f"Of {games} games the spy won {wins[SPY] / games:.1%},"
        f" the hunter {wins[HUNTER] / games:.1%}; median {statistics.median(turns):g} turns;"
        f" {sum(turn <= 2 for turn in turns) / games:.1%} ended by turn 2;"
        f" {limited / games:.1%} hit the limit;"
        f" {stopped:.1%} of moves ended at a place",
        flush=True,
    )


def main() -> None:
    """Report on one pair of bots. The blind hunter is the normal one, ignoring the answers."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--region", default="liechtenstein")
    parser.add_argument("--preset", default="fitted")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--spy", choices=["normal", "strong"], default="strong")
    parser.add_argument("--hunter", choices=["blind", "normal", "strong"], default="strong")
    parser.add_argument("--effort", type=float, default=BOT_EFFORT)
    arguments = parser.parse_args()
    options = {"region": arguments.region, "preset": arguments.preset}
    setup = prepare(espion.SPEC, options, FolderStore())
    game = setup.game
    assert isinstance(game, espion.Espion)
    print(game.board.settings)
    hunter = (
        NormalBot(game, DeafTracker(game.territory))
        if arguments.hunter == "blind"
        else setup.bot(arguments.hunter, arguments.effort)
    )
    report(setup, setup.bot(arguments.spy, arguments.effort), hunter, arguments.games)


if __name__ == "__main__":
    main()
