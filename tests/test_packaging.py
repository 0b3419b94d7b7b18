"""Each way of installing gives a command that serves the whole page, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests

from roadgames.games.registry import GAMES
from tests.browser.conftest import NO_TAP_GUARD, chromium
from tests.browser.players.plain import play_twelve
from tests.browser.visitor import DESKTOP, Visitor
from tests.live_server import LiveServer, wait_until
from tests.manual import tutorial_files

ROOT = Path(__file__).parent.parent
SOURCE_FOLDERS = ("cli", "data", "games", "geo", "server")
UV = shutil.which("uv")
NEAREST_NODE = """
import osmnx
from roadgames.geo import Region
graph = Region.load("liechtenstein").graph
node, at = next(iter(graph.nodes.items()))
assert osmnx.nearest_nodes(graph, at["x"], at["y"]) == node
"""


def test_the_import_rules_cover_every_game():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    protected = {module for each in contracts for module in each.get("protected_modules", ())}
    assert protected == {f"roadgames.games.{game}" for game in GAMES}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The committed project, with nothing built."""
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.mark.packaging
def test_a_wheel_built_from_the_sdist_serves_the_page_and_a_packages_game(clone, tmp_path):
    build = [sys.executable, "-m", "build", "--installer", "uv" if UV else "pip"]
    subprocess.run([*build, "--outdir", tmp_path, clone], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.removeprefix("roadgames/") for name in archive.namelist()}
    tracked = subprocess.check_output(["git", "ls-files", *SOURCE_FOLDERS], cwd=clone, text=True)
    assert set(tracked.splitlines()) <= shipped
    package = tmp_path / "twelve"
    package.mkdir()
    for name, text in tutorial_files().items():
        (package / name).write_text(text, encoding="utf-8")
    with installation(tmp_path, f"{wheel}[analysis]", package, "pytest") as (python, url):
        check_twelve_plays(url)
        # Away from its source, so that only the installed game can be found.
        shutil.move(package / "test_twelve.py", tmp_path)
        rewriting = os.environ | {"ROADGAMES_REWRITE_PLAYTHROUGHS": "1"}
        tests = [python, "-m", "pytest", "-q", "test_twelve.py"]
        subprocess.run(tests, cwd=tmp_path, env=rewriting, check=True)
        subprocess.run([python, "-c", NEAREST_NODE], cwd=tmp_path, check=True)


@pytest.mark.packaging
def test_an_install_from_git_serves_the_page(clone, tmp_path):
    with installation(tmp_path, f"git+{clone.as_uri()}") as (_, url):
        games = requests.get(f"{url}/api/v1/games").json()["games"]
        assert [game["id"] for game in games] == list(GAMES)


@contextmanager
def installation(folder, *requirements):
    """Install into a fresh environment and check its server. Yield its Python and the address."""
    environment = folder / "environment"
    scripts = environment / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run(
        [sys.executable, "-m", "venv", environment, *["--without-pip"] * bool(UV)], check=True
    )
    python = shutil.which("python", path=scripts)
    install = [UV, "pip", "install", "-p", python] if UV else [python, "-m", "pip", "install"]
    subprocess.run([*install, "-q", "-c", ROOT / "constraints.txt", *requirements], check=True)
    static = next(environment.glob("**/roadgames/server/static"))
    with LiveServer(folder / "home", scripts / "roadgames") as server:
        check_page(server.url, static)
        check_bots_play(server.url)
        yield python, server.url


def check_twelve_plays(url):
    with chromium() as browser:
        visitor = Visitor(browser.new_context(locale="en-GB", **DESKTOP), url)
        visitor.page.add_init_script(NO_TAP_GUARD)
        visitor.page.goto(url)
        play_twelve(visitor)
    assert visitor.faults == []


def check_page(url, static):
    page = requests.get(url).text
    linked = re.findall(r'(?:src|href)="([^"#:]+)"', page)
    assert any(link.endswith(".js") for link in linked)
    built = [file.relative_to(static).as_posix() for file in static.rglob("*") if file.is_file()]
    for path in [*linked, *built, "api/docs", "api/swagger/js/swagger-ui-bundle.js"]:
        assert requests.get(urljoin(url, path)).status_code == 200, path


def check_bots_play(url):
    for game in requests.get(f"{url}/api/v1/games").json()["games"]:
        body = {"game": game["id"], "seats": ["bot:random"] * game["min_seats"]}
        created = requests.post(f"{url}/api/v1/matches", json=body)
        assert created.status_code == 201
        match = url + created.headers["Location"]
        wait_until(lambda match=match: requests.get(match).json()["version"] > 0)
