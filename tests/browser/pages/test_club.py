"""A shared server over plain HTTP: links, the host's page, locked regions, and a crash."""

import socket
import sqlite3
from contextlib import closing
from functools import partial
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.players.electricity import Builder
from tests.browser.seeded_server import SeededServer
from tests.browser.visitor import LAN_NAME, PHONE

TOKEN = "the/operator's#token"
QUOTED_TOKEN = "the%2Foperator%27s%23token"


@pytest.fixture(scope="module")
def live_server(tmp_path_factory, with_gazetteer):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "ROADGAMES_PUBLIC_URL": f"http://{LAN_NAME}:{port}",
        "ROADGAMES_OPERATOR_TOKEN": TOKEN,
    }
    server = SeededServer(with_gazetteer(tmp_path_factory.mktemp("club")), **settings)
    server.port = port
    with server:
        yield server


@pytest.fixture
def lan(live_server):
    return f"http://{LAN_NAME}:{live_server.port}"


@pytest.fixture
def visit_from_lan(visit, lan):
    return partial(visit, Builder, origin=lan, **PHONE)


def shown_link(area):
    """Read the link from a QR code's pixels, as a camera would. It is also there to copy."""
    picture = Image.open(BytesIO(area.get_by_role("img", name="QR code").screenshot()))
    [code] = zxingcpp.read_barcodes(picture)
    expect(area.get_by_role("textbox")).to_have_value(code.text)
    return code.text


def start_in_turn(player):
    """Start a match on a shared screen, so that the turn is sure to be this browser's."""
    player.begin(1, "Me", "Me")
    expect(player.page.locator(".target").first).to_be_visible()
    return player.page.locator(".target").first


def test_a_friend_joins_by_qr_code_and_moves_to_another_device(visit, visit_from_lan, lan):
    host = visit(Builder, permissions=["clipboard-read"])
    host.begin(1, "Me", "A friend")
    host.press("QR code")
    invite = shown_link(host.dialog)
    assert invite.startswith(f"{lan}/#/join/")

    friend = visit_from_lan(link=invite)
    assert not friend.page.evaluate("isSecureContext")
    friend.page.get_by_label("Your name").fill("<b>Ana</b>")
    friend.press("Join the match")
    expect(host.team(1)).to_contain_text("<b>Ana</b>")
    expect(host.dialog).to_have_count(0)

    friend.open_menu("Move to another device")
    link = shown_link(friend.dialog)
    friend.press("Copy")
    expect(friend.button("Copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == link
    tablet = visit_from_lan(link=link)
    tablet.press("Play on this device")
    expect(tablet.team(1)).to_contain_text("You")
    expect(host.history).to_contain_text("Blue moved to another device.")

    expect(friend.page.get_by_role("heading", name="Your seat has moved")).to_be_visible()
    friend.press("Watch the match")
    expect(friend.team(1)).to_contain_text("<b>Ana</b>")
    friend.open_menu("Invite spectators")
    assert shown_link(friend.dialog) == friend.page.url


def test_the_host_sees_the_tables_and_reissues_a_seat(visit, visit_from_lan, live_server, lan):
    host = visit(link=f"{live_server.url}/#/host/{QUOTED_TOKEN}")
    assert shown_link(host.page.locator(".host-address")) == f"{lan}/"
    assert host.page.url == f"{live_server.url}/#/host"

    expect(host.button("Forget the token on this device")).to_be_visible()
    host.page.goto(f"{live_server.url}/#/host/mistyped")
    expect(host.alert).to_contain_text("it was ignored")

    player = visit_from_lan()
    player.begin(1, "Me", "Bot")
    match_id = player.page.url.rsplit("/", 1)[1]
    table = host.page.locator(f'.tables > li:has([href$="{match_id}"])')
    host.press(table.get_by_role("button"))
    host.press("Reissue the seat")
    link = shown_link(host.dialog)
    expect(player.page.get_by_role("heading", name="The host reissued your seat")).to_be_visible()
    player.page.goto(link)
    player.press("Play on this device")
    expect(player.team(0)).to_contain_text("You")
    expect(player.history).to_contain_text("The host reissued a seat: Orange.")

    host.press("Close")
    host.press("Forget the token on this device")
    host.page.reload()
    expect(host.page.get_by_label("Operator’s token")).to_be_visible()
    expect(table).to_have_count(0)


def test_locked_regions_open_to_the_operators_token(visit_from_lan, lan):
    keeper = visit_from_lan(link=f"{lan}/#/regions")
    page = keeper.page
    expect(page.locator(".region-lock")).to_contain_text("only the host can add")
    expect(page.locator(".file-drop")).to_have_count(0)
    keeper.press(page.get_by_text("I am the host"))
    page.get_by_label("Operator’s token").fill("a guess, déjà vu")
    keeper.press("Unlock")
    expect(keeper.alert).to_have_text("That is not this server’s token.")
    page.get_by_label("Operator’s token").fill(TOKEN)
    keeper.press("Unlock")

    # Only an upload that got past the lock is read, and found wanting.
    notes = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"no map"}
    page.locator(".file-drop input").set_input_files(notes)
    keeper.press("Import the file")
    expect(keeper.alert).to_contain_text("This is not a map")


def test_a_move_is_sent_again_until_it_is_answered_and_played_once(visit):
    player = visit(Builder)
    target = start_in_turn(player)

    def refuse(route):
        problem = {"status": 503, "code": "disk_full", "detail": "", "params": {}}
        route.fulfill(status=503, json=problem)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    mishaps = [refuse, lose_the_reply, lambda route: route.continue_()]
    player.page.route("**/moves", lambda route: mishaps.pop(0)(route))
    with player.page.expect_response(lambda reply: reply.url.endswith("/moves") and reply.ok):
        player.press(target)
        expect(player.page.get_by_role("status")).to_contain_text("will be sent again")
    expect(player.page.get_by_role("status")).to_have_count(0)
    assert player.ask()["view"]["laid"] == 1
    assert "503" in player.faults.pop()


def test_open_pages_recover_from_a_killed_server(visit, live_server):
    player, absentee = visit(Builder), visit(Builder)
    target = start_in_turn(player)
    start_in_turn(absentee)
    watcher = visit(Builder)
    expect(watcher.button("Play")).to_be_visible()

    live_server.kill()
    expect(player.page.get_by_role("status")).to_contain_text("Reconnecting")
    player.press(target)
    watcher.page.goto(player.page.url)
    expect(watcher.alert).to_contain_text("cannot be reached")
    with closing(sqlite3.connect(live_server.home / "roadgames.sqlite3")) as store, store:
        abandoned = absentee.page.url.rsplit("/", 1)[1]
        store.execute("UPDATE matches SET changed_at = 0 WHERE id = ?", [abandoned])
        store.execute("INSERT INTO uptime VALUES (0, 91 * 24 * 3600)")
    live_server.start()

    for page in (player.page, watcher.page):
        expect(page.locator(".match")).to_have_attribute("data-version", "1")
        expect(page.get_by_role("status")).to_have_count(0)
    assert player.ask()["view"]["laid"] == 1
    expect(absentee.page.get_by_role("heading", name="This match has expired")).to_be_visible()
    for visitor in (player, absentee, watcher):
        visitor.faults = [fault for fault in visitor.faults if "ERR_CONNECTION" not in fault]
