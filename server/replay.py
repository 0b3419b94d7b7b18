"""A finished match, move by move, as any seat saw it or with everything revealed."""

import gzip
from collections.abc import Iterator
from typing import Literal

from pydantic import Field
from pydantic_core import from_json

from roadgames.games.table import Table
from roadgames.geo.model import Model
from roadgames.server import match_log
from roadgames.server.messages import GameJson, LogEntry
from roadgames.server.problems import ProblemCode, Refusal
from roadgames.server.settings import Settings
from roadgames.server.store.records import Entry, StoredMatch
from roadgames.server.tasks import storage

FRAMES_PER_PAGE = 50

Viewer = int | Literal["all"] | None


class Frame(Model):
    """The match after a number of moves."""

    move: int
    to_move: list[int]
    view: GameJson = Field(description="The seat's, or else a spectator's.")
    views: list[GameJson] | None = Field(description="Every seat's, if `all` was asked for.")
    events: list[LogEntry] = Field(description="This move's, and changes of seating after it.")


class Replay(Model):
    """Up to 50 moments of a finished match."""

    moves: int = Field(description="In the whole match.")
    log: list[LogEntry] = Field(description="Up to 50 events before the first frame.")
    frames: list[Frame]


def check_viewer(match: StoredMatch, viewer: Viewer) -> None:
    """Refuse a seat that the match does not have."""
    if isinstance(viewer, int) and viewer >= len(match.occupants):
        raise Refusal(ProblemCode.UNKNOWN_SEAT, f"This match has no seat {viewer}.")


def pack_page(settings: Settings, match: StoredMatch, viewer: Viewer, first: int) -> bytes:
    """Play the match again from its seed, and return the gzipped JSON of a `Replay`."""
    earlier: list[LogEntry] = []
    frames = []
    seat = None if viewer == "all" else viewer
    for table, entries in _moments(settings, match):
        lines = (line for entry in entries for _, line in match_log.numbered(entry, seat))
        events = list(map(LogEntry.model_validate_json, lines))
        if table.moves_played < first:
            earlier = [*earlier, *events][-match_log.LOG_PAGE :]
            continue
        frames.append(_frame(table, viewer, events))
        if len(frames) == FRAMES_PER_PAGE:
            break
    page = Replay(moves=match.moves_played, log=earlier, frames=frames)
    return gzip.compress(page.model_dump_json().encode(), compresslevel=3)


def _moments(settings: Settings, match: StoredMatch) -> Iterator[tuple[Table, list[Entry]]]:
    last = storage(settings).table(match)
    history = list(storage(settings).matches.entries_back(match.id, match.version))
    table = Table.start(last.setup, last.seats, match.seed)
    entries: list[Entry] = []
    for entry in reversed(history):
        if entry.seat is not None and entry.move is not None:
            yield table, entries
            table, _ = table.play(entry.seat, table.parse(from_json(entry.move)))
            entries = []
        entries.append(entry)
    yield table, entries


def _frame(table: Table, viewer: Viewer, events: list[LogEntry]) -> Frame:
    def seen_by(seat: int | None) -> GameJson:
        return table.view(seat).model_dump(mode="json")

    return Frame(
        move=table.moves_played,
        to_move=list(table.to_move),
        view=seen_by(None if viewer == "all" else viewer),
        views=list(map(seen_by, range(table.seats))) if viewer == "all" else None,
        events=events,
    )
