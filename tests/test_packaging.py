"""Each way of installing gives a command that serves the whole page, away from the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pytest
import requests

from roadgames.games.registry import GAMES
from tests.live_server import LiveServer, wait_until

ROOT = Path(__file__).parent.parent
SOURCE_FOLDERS = ("cli", "data", "games", "geo", "server")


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
def test_a_wheel_built_from_the_sdist_serves_the_page(clone, tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, clone], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.removeprefix("roadgames/") for name in archive.namelist()}
    tracked = subprocess.check_output(["git", "ls-files", *SOURCE_FOLDERS], cwd=clone, text=True)
    assert set(tracked.splitlines()) <= shipped
    check_installation(str(wheel), tmp_path)


@pytest.mark.packaging
def test_an_install_from_git_serves_the_page(clone, tmp_path):
    check_installation(f"git+{clone.as_uri()}", tmp_path)


def check_installation(requirement, folder):
    environment = folder / "environment"
    scripts = environment / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    python = shutil.which("python", path=scripts)
    uv = shutil.which("uv")
    install = [uv, "pip", "install", "-p", python] if uv else [python, "-m", "pip", "install"]
    subprocess.run([*install, "-q", "-c", ROOT / "constraints.txt", requirement], check=True)
    static = next(environment.glob("**/roadgames/server/static"))
    with LiveServer(folder / "home", scripts / "roadgames") as server:
        check_page(server.url, static)
        check_bots_play(server.url)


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
