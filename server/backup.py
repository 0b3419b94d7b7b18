"""Backups. One is an SQLite file of the server's own tables, so the migrations keep it readable."""

import secrets
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, RowMapping, Table, delete, insert, select

from roadgames.games import fitting
from roadgames.geo.errors import RoadgamesError
from roadgames.geo.store import RegionStore
from roadgames.server.storage import Storage
from roadgames.server.store.database import Database, put
from roadgames.server.store.records import OCCUPANTS
from roadgames.server.store.regions import SqlRegionStore
from roadgames.server.store.tables import boards, entries, matches

_ROWS_AT_ONCE = 500


class Contents(NamedTuple):
    """What a backup holds."""

    matches: int
    regions: int


def back_up(storage: Storage, path: Path) -> Contents:
    """Write every match as it stands at one instant, and every saved region."""
    if path.exists() and _is_in_use(storage, path):
        raise RoadgamesError("bad_backup", f"{path.name} is the server's own database.")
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
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return Contents(count, regions)


def restore(storage: Storage, path: Path) -> tuple[Contents, Path | None]:
    """Put each match and region of a backup back as it was then, and leave all others alone.

    If the store is not empty it is backed up first, to the path that is returned.
    """
    with tempfile.TemporaryDirectory() as folder:
        # A copy, since opening it may migrate it.
        own = Path(shutil.copyfile(path, Path(folder, path.name)))
        _check_whole(own)
        with _opened(own) as backup:
            safety = _keep_present(storage)
            regions = _copy_regions(SqlRegionStore(backup), storage.regions)
            with backup.read() as source:
                ids = list(source.scalars(select(matches.c.id)))
                for match_id in ids:
                    _restore_match(source, storage, match_id)
    return Contents(len(ids), regions), safety


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    with closing(Database(URL.create("sqlite", database=str(path)).render_as_string())) as database:
        database.migrate()
        yield database


def _is_in_use(storage: Storage, path: Path) -> bool:
    return not storage.database.is_shared and path.samefile(str(storage.database.url.database))


def _check_whole(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as file:
            file.execute("SELECT version_num, id FROM alembic_version, matches LIMIT 1")
            is_whole = file.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.Error:
        is_whole = False
    if not is_whole:
        raise RoadgamesError("bad_backup", f"{path.name} is not a whole backup of roadgames.")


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
    names = source.saved_names()
    for name in names:
        region = source.load(name)
        target.save(name, region)
        for spec in fitting.map_games():
            key = fitting.fit_key(spec, region.hash)
            if (fit := source.read_fit(key)) is not None:
                target.write_fit(key, fit)
    return len(names)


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
