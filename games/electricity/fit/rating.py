"""Rates a board of real land: at once by calculation, and later by the games of `strong` bots."""

import math
from functools import cache
from statistics import mean
from typing import NamedTuple

from roadgames.games.chance import make_seed
from roadgames.games.electricity.board.components import ElectricityBoard
from roadgames.games.electricity.board.routes import Routes, Tip
from roadgames.games.electricity.constants import DIE_FACES, SEGMENTS, VOUCHERS
from roadgames.games.electricity.models import ElectricityOptions, ElectricityState
from roadgames.games.engine.playout import play_out
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from roadgames.games.fit import Fit, Grade, Proposal
from roadgames.games.interface import TURN_LIMIT
from roadgames.games.spec import GameSpec
from roadgames.geo.model import Progress

MOST_FIRST_WINS = 0.65
"""The team that rolls first has an edge in any race of dice. This is as much as is fair."""
_GAMES_OF_A_VARIANT = 200
_BOT_EFFORT = 0.05
"""At full effort, variant 3 on a board too large to solve at once takes a minute."""
_REFUSALS = {
    "too_little_land": "There is too little mapped land here: a board needs some 3 by 2 km.",
    "too_few_features": "The map shows almost no towns, woods, water or fields here.",
    "no_fair_routes": "The land here leaves no room for three fair routes to a substation.",
}


class Tally(NamedTuple):
    """The outcome of some games."""

    games: int
    first_wins: int
    """By the team that won the opening roll."""
    orange_wins: int
    unfinished: int
    """Those that reached the limit of rolls."""

    @property
    def is_lopsided(self) -> bool:
        """Whether the first team's share is over the limit by more than two standard errors."""
        error = math.sqrt(MOST_FIRST_WINS * (1 - MOST_FIRST_WINS) / self.games)
        return self.first_wins / self.games > MOST_FIRST_WINS + 2 * error


@cache
def race_odds(mine: int, theirs: int) -> float:
    """Give the exact chance that the team about to roll is the first to lay its segments."""
    rolls = range(1, DIE_FACES + 1)
    return mean(1 if roll >= mine else 1 - race_odds(theirs, mine - roll) for roll in rolls)


def refusal(code: str) -> Fit:
    """Return the fit of a place that gives no game."""
    return Fit(rating="unplayable", estimated=False, code=code, reason=_REFUSALS[code])


def estimate(board: ElectricityBoard) -> Proposal:
    """Rate a board that `lay_board` made, in which two first links begin a shortest route."""
    routes = Routes(board.arrows(2), board.only("substation"))
    segments = routes.ways(Tip(board.only("start"), frozenset(VOUCHERS)))[0].segments
    return _proposal(board, race_odds(segments, segments), 0, None)


def play_games(setup: Setup, count: int, effort: float = 1) -> Tally:
    """Play `strong` against itself, on seeds that the board and the variant fix."""
    bots, series = (
        [setup.bot("strong", effort)] * 2,
        setup.board_hash + setup.options.model_dump_json(),
    )
    starts = (Situation.start(setup, 2, make_seed(f"{series}/{n}")) for n in range(count))
    ends = [ElectricityState.model_validate(play_out(each, bots)[0].state) for each in starts]
    return Tally(
        count,
        sum(end.winner == end.opening.index(max(end.opening)) for end in ends),
        sum(end.winner == 0 for end in ends),
        sum(end.ending == TURN_LIMIT for end in ends),
    )


def measure(spec: GameSpec, board: ElectricityBoard, progress: Progress, effort: float) -> Proposal:
    """Rate a board by playing each variant on it."""
    variants = []
    for variant in SEGMENTS:
        progress("playing", (variant - 1) / len(SEGMENTS))
        setup = Setup(spec, ElectricityOptions(variant=variant), board)
        variants.append(play_games(setup, math.ceil(effort * _GAMES_OF_A_VARIANT), _BOT_EFFORT))
    games, first_wins, _, unfinished = map(sum, zip(*variants, strict=True))
    if uneven := [each for each in variants if each.is_lopsided]:
        return _proposal(board, uneven[0].first_wins / uneven[0].games, games, "first_team_wins")
    return _proposal(board, first_wins / games, games, "unfinished" if unfinished else None)


def _proposal(
    board: ElectricityBoard, first_wins: float, games: int, fault: str | None
) -> Proposal:
    invented = sum(obstacle.invented for obstacle in board.obstacles)
    real, percent = len(board.obstacles) - invented, round(100 * first_wins)
    code = fault or ("mostly_invented" if invented > real else "fair_routes")
    verdicts: dict[str, tuple[Grade, str]] = {
        "fair_routes": ("good", "Three fair routes"),
        "mostly_invented": ("plain", "Fair, but the map shows little"),
        "first_team_wins": ("lopsided", "One variant favours the first team"),
        "unfinished": ("lopsided", "Some games did not reach the substation"),
    }
    grade, verdict = verdicts[code]
    source = f"won {percent}% of bot games" if games else f"should win {percent}%"
    return Proposal(
        rating=grade,
        estimated=not games,
        code=code,
        reason=(
            f"{verdict}, with {real} real obstacles and {invented or 'none'} invented."
            f" The team that starts {source}."
        ),
        params={"real": real, "invented": invented, "first_wins_percent": percent, "games": games},
    )
