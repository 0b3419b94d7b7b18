"""A package's game in the plain page, its matches once the package is gone, and `replay`."""

import re
import signal
import subprocess

import pytest
from playwright.sync_api import expect

from roadgames.games import simulate
from tests.browser.players.plain import play_twelve
from tests.browser.seeded_server import SeededServer
from tests.browser.test_access import serious_faults
from tests.browser.visitor import PHONE
from tests.live_server import PATIENCE_S, ROADGAMES
from tests.plug_in import add_package, add_twelve
from tests.server.support.players import Http, refusal

OPERATOR = "the-operators-own-token"


@pytest.fixture(scope="module")
def server(tmp_path_factory, with_gazetteer):
    home = with_gazetteer(tmp_path_factory.mktemp("plugged"))
    add_twelve(home / "packages")
    add_package(home / "packages", "broken", "1 / 0")
    settings = {"PYTHONPATH": str(home / "packages"), "ROADGAMES_OPERATOR_TOKEN": OPERATOR}
    with SeededServer(home, **settings) as running:
        yield running


def test_it_is_played_to_the_end_and_replayed_with_every_secret(visit, server):
    assert server.output.count("broken (broken:SPEC, from broken 1.0) is skipped") == 1
    visitor = visit(origin=server.url, **PHONE)
    end = play_twelve(visitor)
    visitor.expect_legible()
    visitor.speak("fr")
    visitor.press(visitor.page.locator(".look-back a"))
    own = visitor.page.locator(".card", has_text="Ce que sait Joueur 0")
    hidden = end["view"]["total"] - sum(end["view"]["shown"][0])
    expect(own.locator("dd")).to_have_text(str(hidden))


def test_a_shared_screen_has_a_curtain_and_any_move_can_be_written(visit, server):
    visitor = visit(origin=server.url)
    visitor.sit(*Http(server.url).new_match("twelve", ["me", "me"]))
    expect(visitor.page.locator(".plain-table")).to_have_count(0)
    visitor.press(visitor.page.locator(".curtain .button"))
    visitor.press("Write a move")
    visitor.page.get_by_label("Dice").fill("2")
    expect(visitor.prompt).to_contain_text("Dice are rolled one at a time.")
    assert serious_faults(visitor) == []
    visitor.page.get_by_label("Dice").fill("1")
    visitor.page.get_by_label("Type").select_option("stand")
    assert visitor.confirm() == {"type": "stand", "dice": 1}
    expect(visitor.page.locator(".curtain")).to_contain_text("Player 1")
    expect(visitor.page.locator(".plain-table")).to_have_count(0)


def test_a_match_outlives_its_package_and_says_so(visit, server):
    player, _ = Http(server.url).new_match("twelve", ["me", "bot:normal"], name="<b>Ada")
    before, record = player.play({"type": "roll"}), server.home / "packages/twelve-1.0.dist-info"
    visitor = visit(origin=server.url)
    visitor.sit(player)
    visitor.page.goto("about:blank")
    server.stop()
    aside = record.rename(server.home / "uninstalled")
    server.start()
    assert refusal(player.get()) == refusal(player.get("/record")) == (409, "game_missing")
    visitor.page.goto(f"{server.url}/#/match/{player.match_id}")
    expect(visitor.alert).to_contain_text("is kept, but its game, “twelve”, is not installed")
    visitor.page.goto(f"{server.url}/#/")
    expect(visitor.page.locator(".match-list")).to_contain_text("Game not installed")
    visitor.page.goto(f"{server.url}/#/host/{OPERATOR}")
    expect(visitor.page.locator(".tables > li", has_text="<b>Ada")).to_contain_text("is kept")
    visitor.page.goto("about:blank")
    server.stop()
    aside.rename(record)
    server.start()
    assert player.position() == before


def test_one_command_opens_a_simulated_match_in_the_replay(visit, tmp_path, home):
    matches = simulate("electricity", {"<i>mine": "random", "theirs": "normal"}, matches=2)
    matches.save(tmp_path / "runs.jsonl")
    command = [ROADGAMES, "replay", tmp_path / "runs.jsonl", "--match", "1", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link, origin = re.search(r"((http://[\d.:]+)/\S+)", process.stdout.readline()).groups()
            visitor = visit(link=link, origin=origin)
            expect(visitor.page.locator(".roster")).to_contain_text("Bot (<i>mine)")
            visitor.press("Last move")
            moves = str(len(matches[1].history()))
            expect(visitor.page.locator(".match")).to_have_attribute("data-version", moves)
            served = visitor.api(f"/matches/{link.split('/')[-3]}/record")
            assert served["moves"] == matches[1].record()["moves"]
            visitor.page.goto("about:blank")
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(PATIENCE_S)
    assert list(home.glob("*.sqlite3")) == []
