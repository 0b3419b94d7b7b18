"""Has bots play whole games quickly, on one draft."""

from collections.abc import Sequence
from typing import NamedTuple

from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.bots.parameters import STRONG
from roadgames.games.carburetor.bots.planner import Planner
from roadgames.games.carburetor.models import CarburetorOptions
from roadgames.games.carburetor.rules import turns
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.carburetor.rules.game import Carburetor
from roadgames.games.chance import Chance, make_seed
from roadgames.geo.model import Progress, no_progress


class Trial(NamedTuple):
    """How some games went, with one number of players."""

    games: int
    monopolies: float
    """The share of them that ended by a monopoly."""
    wins: tuple[float, ...]
    """The share that each place in the turn order won."""

    @property
    def gap(self) -> float:
        """How far the furthest place is from an equal share."""
        return max(abs(share - 1 / len(self.wins)) for share in self.wins)


def play_on(draft: Draft, bots: Sequence[Planner], chance: Chance) -> None:
    """Play a draft to its end, without making each move's state and choices."""
    while draft.phase != "over":
        seat = draft.placing[0] if draft.placing else draft.current
        turns.carry_on(draft, bots[seat].play(draft, chance), chance)


def try_board(
    board: CarburetorBoard, seats: int, games: int, seed: str, progress: Progress = no_progress
) -> Trial:
    """Play games between `strong` bots that do not search, in 0.15 to 0.4 s each."""
    game = Carburetor(CarburetorOptions(), board)
    bots, wins, monopolies = [Planner(game, STRONG)] * seats, [0.0] * seats, 0
    for number in range(games):
        progress("tuning", number / games)
        chance = Chance(make_seed(f"{seed}/{seats}/{number}"), "game")
        draft = game.bot_draft(game.start(seats, chance))
        play_on(draft, bots, chance)
        result = game.result(draft.freeze())
        assert result is not None
        monopolies += draft.monopolist is not None
        for winner in result.winners:
            wins[(winner - draft.first) % seats] += 1 / len(result.winners)
    return Trial(games, monopolies / games, tuple(each / games for each in wins))
