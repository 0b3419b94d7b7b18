"""Backups. One is an SQLite file of the server's own tables, so the migrations keep it readable."""

import gzip
import logging
import secrets
import shutil
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import URL, Connection, RowMapping, Table, delete, insert, select
from sqlalchemy.exc import DBAPIError

from roadgames.games import fitting
from roadgames.geo.errors import MapError, RoadgamesError, UnknownRegion
from roadgames.geo.store import RegionStore
from roadgames.server.storage import Storage
from roadgames.server.store.database import Database, StoreUnavailable, put
from roadgames.server.store.records import EVENTS, OCCUPANTS
from roadgames.server.store.regions import SqlRegionStore
from roadgames.server.store.tables import boards, entries, matches

_log = logging.getLogger(__name__)
_ROWS_AT_ONCE = 100
# SQLite's header has a place for the kind of file. A server's own database has no mark.
_MARK, _MARK_AT = b"rdgb", 68


class Contents(NamedTuple):
    """What a backup holds."""

    matches: int
    regions: int


def back_up(storage: Storage, path: Path) -> Contents:
    """Write every match as it stands at one instant, and every saved region."""
    if path.is_dir():
        raise RoadgamesError("bad_backup", f"{path} is a folder. Name the file to write.")
    if path.exists() and _is_in_use(storage, path):
        raise RoadgamesError("bad_backup", f"{path.name} is the server's own database.")
    if path.exists() and path.stat().st_size and not _is_marked(path):
        raise RoadgamesError("bad_backup", f"{path.name} is no backup, so it is not replaced.")
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        # It holds the secrets of running matches.
        partial.touch(mode=0o600)
    except OSError as error:
        raise RoadgamesError("bad_backup", f"{path} cannot be written: {error.strerror}.") from None
    try:
        with _opened(partial) as copy:
            with storage.database.snapshot() as source, copy.write() as target:
                _, count, _ = (
                    _copy_rows(source, target, each) for each in (boards, matches, entries)
                )
            regions = _copy_regions(storage.regions, SqlRegionStore(copy))
        with closing(sqlite3.connect(partial)) as file:
            file.execute("PRAGMA journal_mode=DELETE")  # One file, also to whoever reads it.
            file.execute(f"PRAGMA application_id={int.from_bytes(_MARK)}")
        partial.replace(path)
    except (StoreUnavailable, sqlite3.Error) as error:
        reason = error.reason if isinstance(error, StoreUnavailable) else error
        raise RoadgamesError("bad_backup", f"{path} was not written: {reason}.") from None
    finally:
        for leftover in partial.parent.glob(f"{partial.name}*"):
            leftover.unlink()
    return Contents(count, regions)


def restore(storage: Storage, path: Path) -> tuple[Contents, Path | None]:
    """Put each match and region of a backup back as it was then, and leave all others alone.

    If the store is not empty it is backed up first, to the path that is returned.
    """
    if not _is_marked(path):
        message = f"{path.name} is not a file that `roadgames backup` wrote."
        raise RoadgamesError("bad_backup", message)
    with tempfile.TemporaryDirectory() as folder:
        # A copy, since opening it may migrate it.
        own = Path(shutil.copyfile(path, Path(folder, "backup")))
        _check_whole(own, path.name)
        with _opened(own) as backup:
            safety = _keep_present(storage)
            try:
                return _put_back(backup, storage), safety
            except StoreUnavailable as error:
                message = f"The restore stopped part of the way: {error.reason}. Run it again."
                raise RoadgamesError("bad_database", message) from None


def _put_back(backup: Database, storage: Storage) -> Contents:
    regions = _copy_regions(SqlRegionStore(backup), storage.regions)
    with backup.read() as source:
        ids = list(source.scalars(select(matches.c.id)))
        for match_id in ids:
            _restore_match(source, storage, match_id)
    return Contents(len(ids), regions)


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    url = URL.create("sqlite", database=str(path)).render_as_string()
    with closing(Database(url, logs_outages=False)) as database:
        database.migrate()
        yield database


def _is_in_use(storage: Storage, path: Path) -> bool:
    return not storage.database.is_shared and path.samefile(str(storage.database.url.database))


def _is_marked(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_MARK_AT + len(_MARK))[_MARK_AT:] == _MARK


def _check_whole(path: Path, name: str) -> None:
    """Read all of a backup, so that a fault is found before anything has changed."""
    try:
        with closing(sqlite3.connect(path)) as file:
            # SQLite would read a missing end as zeros.
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            is_whole = file.execute(size).fetchone() == (path.stat().st_size,)
            is_whole &= file.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        if is_whole:
            with _opened(path) as backup:
                _read_through(backup)
            return
    except (sqlite3.Error, DBAPIError, ValueError, OSError, EOFError, zlib.error) as error:
        if isinstance(error, RoadgamesError) and error.code.startswith("newer_"):
            message = f"{name} was written by a newer roadgames. Upgrade to restore it."
            raise RoadgamesError("newer_backup", message) from None
    raise RoadgamesError("bad_backup", f"{name} is damaged or cut short.")


def _read_through(backup: Database) -> None:
    regions = SqlRegionStore(backup)
    for name in regions.saved_names():
        regions.load(name)
    with backup.read() as source:
        for packed in source.scalars(select(boards.c.gzipped_json)):
            gzip.decompress(packed)
        for match in source.execute(select(matches)):
            OCCUPANTS.validate_json(match.occupants)
            from_json(match.options)
            from_json(match.state)
        for entry in source.execute(select(entries)):
            EVENTS.validate_json(entry.events)
            from_json(entry.move or "null")


def _keep_present(storage: Storage) -> Path | None:
    if not storage.matches.newest(1) and not storage.regions.saved_names():
        return None
    folder = storage.settings.home / "backups"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
    back_up(storage, path)
    return path


def _copy_rows(source: Connection, target: Connection, table: Table) -> int:
    count = 0
    found = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
    for rows in found.mappings().partitions(_ROWS_AT_ONCE):
        target.execute(insert(table), [dict(row) for row in rows])
        count += len(rows)
    return count


def _copy_regions(source: RegionStore, target: RegionStore) -> int:
    tried: set[str] = set()
    count = 0
    # Listed again, to catch a region that is renamed meanwhile.
    while names := set(source.saved_names()) - tried:
        tried |= names
        count += sum(_copy_region(source, target, name) for name in sorted(names))
    return count


def _copy_region(source: RegionStore, target: RegionStore, name: str) -> bool:
    try:
        region = source.load(name)
    except (MapError, UnknownRegion) as error:
        # One damaged region must stop neither a backup nor the restore that would mend it.
        _log.warning("The region %r is left out: %s", name, error)
        return False
    target.save(name, region)
    for spec in fitting.map_games():
        key = fitting.fit_key(spec, region.hash)
        if (fit := source.read_fit(key)) is not None:
            target.write_fit(key, fit)
    return True


def _restore_match(source: Connection, storage: Storage, match_id: str) -> None:
    match = source.execute(select(matches).filter_by(id=match_id)).mappings().one()
    history = source.execute(select(entries).filter_by(match_id=match_id)).mappings().all()
    with storage.database.write() as target:
        locked = select(matches.c.version).filter_by(id=match_id).with_for_update()
        present = target.scalar(locked)
        if target.scalar(select(boards.c.hash).filter_by(hash=match["board"])) is None:
            board = source.execute(select(boards).filter_by(hash=match["board"])).mappings().one()
            put(target, boards, dict(board))
        put(target, matches, _revived(match, present))
        target.execute(delete(entries).filter_by(match_id=match_id))
        if history:
            target.execute(insert(entries), [dict(entry) for entry in history])
        storage.notifications.send(target, match_id)


def _revived(match: RowMapping, present_version: int | None) -> dict[str, object]:
    # Open pages and servers take only a higher version for news.
    version = (
        match["version"] if present_version is None else max(match["version"], present_version) + 1
    )
    # The time spent in a backup counts neither towards expiry nor against anyone's clock.
    now = time.time()
    occupants = tuple(
        each
        if each.deadline is None
        else each.model_copy(update={"deadline": now + match["turn_seconds"]})
        for each in OCCUPANTS.validate_json(match["occupants"])
    )
    return {
        **match,
        "version": version,
        "changed_at": now,
        "due_at": match["due_at"] and now + match["turn_seconds"],
        "occupants": OCCUPANTS.dump_json(occupants, exclude_defaults=True).decode(),
    }
