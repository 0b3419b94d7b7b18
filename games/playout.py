"""Bots playing a match among themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roadgames.games.chance import Chance
from roadgames.games.interface import Bot, Event, Result
from roadgames.games.table import Table
from roadgames.geo.model import Model


class NobodyMoved(RuntimeError):
    """The bots of all the seats being waited for declined to move."""

    def __init__(self, seats: Sequence[int]) -> None:
        super().__init__(f"no bot would move for seats {seats}")
        self.seats = seats


class Ply(NamedTuple):
    """One move, and the table after it."""

    seat: int
    move: Model
    events: Sequence[Event]
    table: Table


def plies(table: Table, bots: Sequence[Bot]) -> Iterator[Ply]:
    """Play to the end."""
    while table.result is None:
        if table.moves_played >= table.setup.spec.max_moves:
            raise RuntimeError(f"{table.setup.spec.id} outran its own limit on moves")
        seat, move = _next_move(table, bots)
        table, events = table.play(seat, move)
        yield Ply(seat, move, events, table)


def play_out(table: Table, bots: Sequence[Bot]) -> tuple[Table, Result]:
    """Play to the end, and return only that."""
    for ply in plies(table, bots):
        table = ply.table
    if table.result is None:
        raise RuntimeError("the match stopped without a result")
    return table, table.result


def asking_order(table: Table) -> list[int]:
    """List the seats that may move out of turn, in a random order, then those waited for."""
    waited_for = table.to_move
    others = [
        s for s in range(table.seats) if s not in waited_for and table.decision(s) is not None
    ]
    return [*Chance(table.seed, f"asking/{table.moves_played}").shuffled(others), *waited_for]


def _next_move(table: Table, bots: Sequence[Bot]) -> tuple[int, Model]:
    for seat in asking_order(table):
        if (move := table.ask(bots[seat], seat)) is not None:
            return seat, move
    raise NobodyMoved(table.to_move)
