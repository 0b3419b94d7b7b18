"""Regions and their fits, for servers that share a database."""

import atexit
from functools import cache

from sqlalchemy import Connection, delete, select

from roadgames.geo.content import RegionInfo
from roadgames.geo.store import FitKey, RegionStore
from roadgames.server.store.database import Database, Section, put
from roadgames.server.store.tables import fits, region_names, regions


class SqlRegionStore(RegionStore):
    """Keeps the same `.region` files as a folder does."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def saved_names(self) -> list[str]:
        with self._database.read() as connection:
            return list(connection.scalars(select(region_names.c.name)))

    def write_fit(self, key: FitKey, text: str) -> None:
        with self._database.write() as connection:
            put(connection, fits, {**key._asdict(), "fit": text})

    def _saved_info(self, name: str) -> RegionInfo | None:
        with self._database.read() as connection:
            info = connection.scalar(select(region_names.c.info).filter_by(name=name))
        return None if info is None else RegionInfo.model_validate_json(info)

    def _saved_file(self, region_hash: str) -> bytes | None:
        with self._database.read() as connection:
            file: bytes | None = connection.scalar(
                select(regions.c.file).filter_by(hash=region_hash)
            )
        return file

    def _saved_fit(self, key: FitKey) -> str | None:
        with self._database.read() as connection:
            fit: str | None = connection.scalar(select(fits.c.fit).filter_by(**key._asdict()))
        return fit

    def _save(self, name: str, info: RegionInfo, file: bytes) -> None:
        label = {"name": name, "region": info.hash, "info": info.model_dump_json()}
        with self._database.write(Section.REGION_NAMES) as connection:
            put(connection, regions, {"hash": info.hash, "file": file})
            put(connection, region_names, label)
            _drop_unnamed(connection)

    def _forget(self, name: str) -> bool:
        with self._database.write(Section.REGION_NAMES) as connection:
            forgotten = connection.execute(delete(region_names).filter_by(name=name)).rowcount
            _drop_unnamed(connection)
        return forgotten > 0


@cache
def open_store(url: str) -> SqlRegionStore:
    """Open the regions of a database for the rest of this process: `geo.store.default_store`."""
    database = Database(url)
    atexit.register(database.close)
    database.migrate()
    return SqlRegionStore(database)


def _drop_unnamed(connection: Connection) -> None:
    unnamed = regions.c.hash.not_in(select(region_names.c.region))
    dropped = select(regions.c.hash).where(unnamed)
    connection.execute(delete(fits).where(fits.c.region_hash.in_(dropped)))
    connection.execute(delete(regions).where(unnamed))
