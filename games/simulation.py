"""Many matches between bots, and what came of them."""

import statistics
from collections import Counter
from collections.abc import Sequence

from roadgames.games.chance import make_seed
from roadgames.games.interface import TURN_LIMIT, Bot
from roadgames.games.playout import play_out
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.model import Model, Progress, no_progress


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
    wins: Counter[int] = Counter()
    reasons: Counter[str] = Counter()
    turns = []
    for number in range(matches):
        table, result = play_out(Table.start(setup, len(bots), make_seed(f"{seed}/{number}")), bots)
        wins.update(result.winners)
        reasons[result.reason] += 1
        turns.append(table.turn)
        progress("playing", (number + 1) / matches)
    return Summary(
        matches=matches,
        wins=tuple(wins[seat] for seat in range(len(bots))),
        median_turns=statistics.median(turns),
        hit_limit=reasons[TURN_LIMIT],
        reasons=dict(reasons.most_common()),
    )
