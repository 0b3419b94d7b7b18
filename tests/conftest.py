"""Fixtures for every test."""

import gc
import os
import shutil
from pathlib import Path

import pytest

from roadgames.geo.places.gazetteer import build_index
from tests import postgres
from tests.live_server import LiveServer
from tests.maps import Sketch


@pytest.fixture(scope="session", autouse=True)
def _shield_user_data(tmp_path_factory):
    """Covers the fixtures that are wider than one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADGAMES_HOME", str(tmp_path_factory.mktemp("session-home")))
        patch.delenv("ROADGAMES_DATABASE_URL", raising=False)
        patch.delenv("ROADGAMES_NOMINATIM_URL", raising=False)
        # No address at all, so that a test which forgets its stand-in reaches nobody.
        patch.setenv("ROADGAMES_OVERPASS_URL", "unset")
        patch.setenv("ROADGAMES_EXTRACTS_URL", "")
        patch.setenv("ROADGAMES_PHOTON_URL", "")
        patch.setenv("ROADGAMES_BASEMAP_URL", "")
        patch.setenv("ROADGAMES_BOT_EFFORT", "0.02")
        patch.setenv("ROADGAMES_RATING_EFFORT", "0.005")
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty ROADGAMES_HOME for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ROADGAMES_HOME", str(folder))
    return folder


@pytest.fixture
def sketch(tmp_path):
    """A small map to draw roads and places on."""
    return Sketch(tmp_path)


@pytest.fixture(scope="session")
def with_gazetteer(tmp_path_factory, worker_id):
    """A function that gives a home the gazetteer, indexed once for the whole run, and returns it.

    Any server whose page is opened needs this, or it spends many seconds on an index of its own.
    """
    own = tmp_path_factory.getbasetemp()
    indexed = (own if worker_id == "master" else own.parent) / "gazetteer"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADGAMES_HOME", str(indexed))
        build_index()
    return lambda home: shutil.copytree(
        indexed,
        home,
        ignore=shutil.ignore_patterns("*.lock"),
        copy_function=os.link,
        dirs_exist_ok=True,
    )


@pytest.fixture
def gazetteer(with_gazetteer, home):
    """Spares this test's home the indexing."""
    with_gazetteer(home)


@pytest.fixture(scope="session")
def live_server(tmp_path_factory):
    """One real server for the whole run, with `.url` and `.home`."""
    with LiveServer(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster():
    """One private PostgreSQL for the whole run. A test that stops it starts it again."""
    programs = postgres.find_programs()
    if programs is None:
        reason = "needs PostgreSQL's initdb, on PATH or under /usr/lib/postgresql/*/bin"
        # CI installs it, so a skip there would mean that sharing a database went untested.
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with postgres.Cluster(programs) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, home):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{home / 'roadgames.sqlite3'}"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture(scope="session")
def test_map():
    """A function from a file's name to its path under ROADGAMES_TEST_MAPS. It skips without it."""

    def find(name):
        folder = os.environ.get("ROADGAMES_TEST_MAPS")
        if not folder or not (Path(folder) / name).exists():
            pytest.skip(f"needs {name} in the folder that ROADGAMES_TEST_MAPS names")
        return Path(folder).resolve() / name

    return find


def pytest_collection_finish():
    # Or the collector would walk all that the tests import, thousands of times.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _forbid_browser_skips(item, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _forbid_browser_skips(collector, (yield))


def _forbid_browser_skips(node, report):
    """CI has a browser, so a skip there means that the page went untested."""
    is_browser_test = node.path.is_relative_to(Path(__file__).parent / "browser")
    if report.skipped and is_browser_test and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"A browser test may not be skipped in CI: {report.longrepr}"
    return report
