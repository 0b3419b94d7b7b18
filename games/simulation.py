"""Many matches between bots, and what came of them."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from roadgames.games.chance import make_seed
from roadgames.games.interface import TURN_LIMIT, Bot, Result
from roadgames.games.playout import play_out
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.model import Model, Progress, no_progress

_Z_95 = 1.96


class Played(NamedTuple):
    """How one match ended, and after how many turns."""

    result: Result
    turns: int


class Summary(Model):
    """The outcome of a run of matches."""

    matches: int
    wins: tuple[int, ...]
    """By seat. A shared win counts for each winner."""
    median_turns: float
    hit_limit: int
    reasons: dict[str, int]


def simulate(
    setup: Setup, bots: Sequence[Bot], matches: int, seed: int, progress: Progress = no_progress
) -> Summary:
    """Play `matches` matches, with one bot a seat. The same seed gives the same summary."""
    played = []
    for number in range(matches):
        table, result = play_out(Table.start(setup, len(bots), make_seed(f"{seed}/{number}")), bots)
        played.append(Played(result, table.turn))
        progress("playing", (number + 1) / matches)
    return summarise(played, len(bots))


def summarise(played: Sequence[Played], seats: int) -> Summary:
    """Count what came of some matches."""
    wins = Counter(winner for each in played for winner in each.result.winners)
    reasons = Counter(each.result.reason for each in played)
    return Summary(
        matches=len(played),
        wins=tuple(wins[seat] for seat in range(seats)),
        median_turns=statistics.median(each.turns for each in played),
        hit_limit=reasons[TURN_LIMIT],
        reasons=dict(reasons.most_common()),
    )


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """Return the 95% confidence interval of a share."""
    pull = _Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    spread = math.sqrt(max(0, pull * share * (1 - share)) + pull**2 / 4) / (1 + pull)
    return max(0, centre - spread), min(1, centre + spread)
