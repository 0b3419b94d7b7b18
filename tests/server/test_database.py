"""Migrations, durability and the database's address."""

from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from roadgames.geo.errors import RoadgamesError
from roadgames.server.settings import Settings
from roadgames.server.store.database import Database
from roadgames.server.store.tables import metadata


@pytest.fixture
def database():
    with closing(Database(Settings.from_environment().database_url)) as database:
        database.migrate()
        yield database


def test_the_migrations_give_the_tables_as_defined(database):
    database.migrate()
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_flushes_every_commit(database):
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_database_from_a_newer_release_is_refused(database):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(RoadgamesError, match="newer roadgames"):
        database.migrate()


@pytest.mark.parametrize("folder", ["plain", "Zoé's 100% maps #1?"])
def test_the_database_lies_in_the_home_folder(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("ROADGAMES_HOME", str(tmp_path / folder))
    with closing(Database(Settings.from_environment().database_url)) as database:
        database.migrate()
    assert (tmp_path / folder / "roadgames.sqlite3").exists()


def test_the_database_url_setting_moves_it(home, tmp_path, monkeypatch):
    monkeypatch.setenv("ROADGAMES_DATABASE_URL", f"sqlite:///{tmp_path / 'other.db'}")
    with closing(Database(Settings.from_environment().database_url)) as database:
        database.migrate()
    assert (tmp_path / "other.db").exists()
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("url", ["nonsense", "nosuch://", "sqlite://", "sqlite:///{junk}"])
def test_a_database_that_cannot_be_used_is_one_plain_error(tmp_path, url):
    junk = tmp_path / "junk"
    junk.write_text("This is no database. " * 20)
    with (
        pytest.raises(RoadgamesError) as caught,
        closing(Database(url.format(junk=junk))) as database,
    ):
        database.migrate()
    assert caught.value.code == "bad_database"
