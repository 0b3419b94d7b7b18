"""The record of a finished match, and the replay that proves it."""

import base64
import hashlib
import zlib

from pydantic_core import from_json

from roadgames.games.chance import hash_seed
from roadgames.games.errors import IllegalMove, MalformedMove
from roadgames.games.interface import Event, Result
from roadgames.games.registry import find_game
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from roadgames.geo.errors import RoadgamesError
from roadgames.server import seating
from roadgames.server.messages import Record, RecordedMove
from roadgames.server.outcome import outcome
from roadgames.server.settings import Settings
from roadgames.server.store.records import StoredMatch
from roadgames.server.tasks import storage

_MOST_BOARD_BYTES = 2**28
_GZIP = 16 + zlib.MAX_WBITS


def record_json(settings: Settings, match: StoredMatch, result: Result) -> bytes:
    """Reveal everything about a match that has ended, as the JSON of a `Record`."""
    moves = [
        RecordedMove(seat=entry.seat, move=from_json(entry.move), events=entry.events)
        for entry in storage(settings).matches.entries_back(match.id, match.version)
        if entry.seat is not None and entry.move is not None
    ]
    record = Record(
        id=match.id,
        game=match.game,
        rules_version=match.rules_version,
        options=from_json(match.options),
        board=match.board,
        seed=match.seed.hex(),
        seed_hash=hash_seed(match.seed),
        seats=seating.public_seats(match.occupants),
        moves=moves[::-1],
        result=result,
        packed_board=base64.b64encode(storage(settings).boards.gzipped_json(match.board)).decode(),
    )
    return record.model_dump_json().encode()


def verify(record: Record) -> None:
    """Replay a record from its seed, and raise RoadgamesError at the first thing that differs."""
    try:
        _replay(record, _setup(record), _seed(record))
    except (ArithmeticError, LookupError, ValueError) as error:
        if isinstance(error, RoadgamesError):
            raise
        # A board can have the right shape, and still be none that the rules were written for.
        raise _false("the rules cannot be played on its board") from None


def _replay(record: Record, setup: Setup, seed: bytes) -> None:
    table = Table.start(setup, len(record.seats), seed)
    for number, recorded in enumerate(record.moves, 1):
        if recorded.seat not in range(table.seats):
            raise _false(f"move {number} is by a seat that the match does not have")
        try:
            table, events = table.play(recorded.seat, table.parse(recorded.move))
        except (IllegalMove, MalformedMove) as error:
            raise _false(f"move {number} cannot be played. {str(error).rstrip('.')}") from None
        # Through JSON, as the record's own events have come.
        if (
            tuple(Event.model_validate_json(each.model_dump_json()) for each in events)
            != recorded.events
        ):
            raise _false(f"move {number} has another outcome than the seed gives")
    if [seat.seat for seat in record.seats] != list(range(table.seats)):
        raise _false("its seats are out of order")
    if outcome(table.result, record.seats) != record.result:
        raise _false("its moves lead to another result")


def _seed(record: Record) -> bytes:
    try:
        seed = bytes.fromhex(record.seed)
    except ValueError:
        raise _false("its seed is not hexadecimal") from None
    if hash_seed(seed) != record.seed_hash:
        raise _false("its seed does not have the hash that was shown at the start")
    return seed


def _setup(record: Record) -> Setup:
    spec = find_game(record.game)
    if record.rules_version != spec.rules_version:
        stored, current = record.rules_version, spec.rules_version
        message = f"The record uses version {stored} of the rules; this roadgames has {current}."
        raise RoadgamesError("rules_changed", message)
    try:
        packed = base64.b64decode(record.packed_board)
        board_json = zlib.decompressobj(_GZIP).decompress(packed, _MOST_BOARD_BYTES)
        spec.shapes.board.model_validate_json(board_json)
    except (ValueError, zlib.error):
        raise _false("its board is damaged") from None
    if hashlib.sha256(board_json).hexdigest() != record.board:
        raise _false("its board does not have the hash that the match showed")
    return Setup.restore(spec, record.options, board_json)


def _false(cause: str) -> RoadgamesError:
    return RoadgamesError("false_record", f"The record does not hold: {cause}.")
