"""Take the manual's pictures: `python scripts/make_pictures.py [GAME ...]`.

Each shows a seeded match under way, on a private server. It needs the test extra, the built page,
and Chromium on PATH.
"""

import argparse
import io
import json
import logging
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import requests
from PIL import Image
from playwright.sync_api import Browser, sync_playwright
from werkzeug.serving import make_server

from roadgames.games import simulate
from roadgames.games.chance import make_seed
from roadgames.server.app import create_app

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SEED = 7
PATIENCE_S = 120
CHROMIUM_FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
)
BOT = "bot:normal"


class Scene(NamedTuple):
    """A match, and how many moves the seat `me` plays before the picture is taken."""

    seats: list[str]
    moves: int
    options: dict[str, Any] | None = None


SCENES = {
    "espion": Scene([BOT, "me"], 8),
    "pistes": Scene(["me", BOT, BOT], 4),
    "electricity": Scene(["me", BOT], 9, {"variant": 3}),
    "carburetor": Scene(["me", BOT, BOT], 24),
    "ecopolis": Scene(["me", BOT, BOT], 14),
    "enix": Scene(["me", BOT, BOT], 8),
}


@contextmanager
def seeded_server() -> Iterator[str]:
    """Serve on loopback from an empty home folder, and yield the address."""
    with tempfile.TemporaryDirectory() as home:
        variables = {
            "ROADGAMES_HOME": home,
            "ROADGAMES_DATABASE_URL": "",
            "ROADGAMES_BASEMAP_URL": "",
            "ROADGAMES_BOT_PACE": "0",
        }
        with (
            mock.patch.dict("os.environ", variables),
            closing(create_app(seeds=lambda: make_seed(SEED))) as app,
        ):
            server = make_server("127.0.0.1", 0, app, threaded=True)
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.port}"
            server.shutdown()


def play(url: str, game: str, scene: Scene) -> dict[str, Any]:
    """Play a scene as the `normal` bot would, and return the match as the page remembers it."""
    session, seat = requests.Session(), scene.seats.index("me")

    def call(path: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        reply = session.request(method, f"{url}/api/v1{path}", json=body, timeout=PATIENCE_S)
        reply.raise_for_status()
        return reply.json()

    made = call("/matches", {"game": game, "seats": scene.seats, "options": scene.options or {}})
    match, token = f"/matches/{made['id']}", made["seats"][seat]["token"]
    session.headers["Authorization"] = f"Bearer {token}"

    def await_turn() -> str:
        for _ in range(PATIENCE_S * 10):
            position = call(match)
            if position["result"]:
                raise SystemExit(f"The match of {game} is over too soon. Play fewer moves.")
            if position["to_move"] == [seat]:
                return str(position["decision"])
            time.sleep(0.1)
        raise SystemExit(f"The bots of {game} do not move.")

    for _ in range(scene.moves):
        decision = await_turn()
        move = call(f"{match}/hint?level=normal")["move"]
        call(f"{match}/moves", {"decision": decision, "move": move})
    await_turn()
    return {"id": made["id"], "savedAt": 0, "tokens": {seat: token}, "invites": {}}


def photograph(browser: Browser, url: str, match: dict[str, Any]) -> Image.Image:
    """Open a match in a new browser window, and return what it shows."""
    size = {"width": 1280, "height": 800}
    with browser.new_context(viewport=size, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_S * 1000)
        saved = json.dumps(json.dumps([match]))
        context.add_init_script(f"localStorage['roadgames.matches'] = {saved}")
        page = context.new_page()
        page.goto(f"{url}/#/match/{match['id']}")
        page.wait_for_selector(".match[data-version]")
        page.wait_for_timeout(3000)  # The game's own code and fonts load after the match.
        page.wait_for_selector("[aria-busy=true]", state="detached")
        return Image.open(io.BytesIO(page.screenshot()))


def plotted_hunt() -> Image.Image:
    """Return a match of Espion as a notebook shows it."""
    (match,) = simulate("espion", matches=1, seed=SEED)
    return Image.open(io.BytesIO(match._repr_png_()))


def main() -> None:
    """Write a picture of each game, and a plot of Espion, into `docs/pictures`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(SCENES), metavar="GAME")
    games = parser.parse_args().games
    if unknown := set(games) - set(SCENES):
        parser.error(f"there is no scene for {', '.join(sorted(unknown))}")
    if "espion" in games:
        plotted_hunt().convert("RGB").save(PICTURES / "plot.webp", quality=80, method=6)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with seeded_server() as url, sync_playwright() as playwright:
        program = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        for game in games:
            picture = photograph(browser, url, play(url, game, SCENES[game]))
            picture.convert("RGB").save(PICTURES / f"{game}.webp", quality=80, method=6)
        browser.close()


if __name__ == "__main__":
    main()
