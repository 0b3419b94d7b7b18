"""Connections, transactions and migrations."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Connection, create_engine, event
from sqlalchemy.exc import ArgumentError, DBAPIError

from roadgames.geo.errors import RoadgamesError

_MIGRATIONS = Path(__file__).parent / "migrations"


class Database:
    """One pool of connections, shared by every thread."""

    def __init__(self, url: str) -> None:
        try:
            # Parameters hold seeds and states, which must not reach a log through an error.
            self._engine = create_engine(url, hide_parameters=True)
        except (ArgumentError, ImportError, ValueError) as error:
            message = f"ROADGAMES_DATABASE_URL cannot be used: {error}."
            raise RoadgamesError("bad_database", message) from None
        self._is_sqlite = self._engine.dialect.name == "sqlite"
        # SQLite takes one writer at a time, and its own waiting is by long sleeps.
        self._turn_to_write = threading.Lock() if self._is_sqlite else nullcontext()
        if self._is_sqlite:
            if self._engine.url.database in (None, "", ":memory:"):
                message = "ROADGAMES_DATABASE_URL must name a file: several processes read it."
                raise RoadgamesError("bad_database", message)
            event.listen(self._engine, "connect", _make_durable)

    def read(self) -> AbstractContextManager[Connection]:
        """Lend a connection for queries."""
        return self._engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Run one transaction, which is on disk when the block ends."""
        with self._turn_to_write, self._engine.begin() as connection:
            if self._is_sqlite:
                # The driver would begin only at the first row written, and never for a migration.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def migrate(self) -> None:
        """Create the tables or bring them up to date, or raise RoadgamesError."""
        # Worker processes never migrate, and start sooner without Alembic.
        from alembic import command, config, util

        alembic = config.Config()
        alembic.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        where = self._engine.url.database
        try:
            if self._is_sqlite:
                Path(str(where)).parent.mkdir(parents=True, exist_ok=True)
            with self.write() as connection:
                alembic.attributes["connection"] = connection
                command.upgrade(alembic, "head")
        except util.CommandError:
            message = f"The database {where} was written by a newer roadgames. Upgrade to open it."
            raise RoadgamesError("newer_database", message) from None
        except (DBAPIError, OSError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            message = f"The database {where} cannot be opened: {cause}."
            raise RoadgamesError("bad_database", message) from None

    def close(self) -> None:
        """Close the idle connections."""
        self._engine.dispose()


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
