"""Preparing a move: the compass, the roadblocks, hints and refused clicks."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.players.espion import EspionPlayer
from tests.browser.visitor import DESKTOP, PHONE
from tests.server.support.players import Http

# The default board of release 0.1.0: few places, five roadblocks, and no account.
OLD_RULES = {
    "centre": [47.1686, 9.5073],
    "scale": 25_000,
    "place_spacing": 15,
    "named_junctions": False,
    "roadblocks": "5/3",
    "r_min": 30,
    "r_mean": 30,
    "r_max": 100,
}


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_the_compass_and_panning_each_keep_to_their_own_drags(visit, device):
    hunter = visit(EspionPlayer, **device)
    hunter.press("Play")
    hunter.await_turn()
    hunter.bring_into_view((-90, 0), (90, 0))
    origin = hunter.pixel((0, 0))

    hunter.draw_circle((0, 25), 35)
    hunter.drag_map((0, 25), (25, 0))
    hunter.drag_map((25, -35), (25, -42))
    assert hunter.pixel((0, 0)) == origin

    hunter.drag_map((-60, 0), (-40, 0))
    assert hunter.pixel((0, 0))[0] > origin[0]
    move = hunter.confirm()
    assert (move["bearing"], move["radius"]) == (pytest.approx(90, abs=2), 42)


def test_fingers_move_the_map_unless_one_holds_a_handle(visit):
    hunter = visit(EspionPlayer, **PHONE)
    hunter.press("Play")
    hunter.await_turn()
    x, y = hunter.pixel((0, 25))
    hunter.swipe(((x, y), (x, y + 40)))
    assert hunter.pixel((0, 25))[1] > y + 20
    expect(hunter.page.locator(".confirm")).to_be_disabled()

    # To MapLibre, a tap and then a drag from the same spot is a zoom.
    (x, y), before = hunter.pixel((0, 25)), hunter.pixel((25, 0))
    hunter.move_fingers([((x, y), (x, y))])
    hunter.swipe(((x, y), hunter.pixel((0, -25))))
    assert hunter.pixel((25, 0)) == before

    def height():
        return hunter.pixel((0, -25))[1] - hunter.pixel((0, 25))[1]

    (x, y), before = hunter.middle_of(".compass .handle >> nth=0"), height()
    hunter.swipe(((x, y), (x + 30, y + 30)), ((x - 40, y - 40), (x - 90, y - 90)))
    assert height() > 1.3 * before
    assert hunter.confirm()["bearing"] == pytest.approx(180, abs=3)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_the_compass_shows_the_whole_trade_and_both_sides_see_the_account(
    visit, live_server, device
):
    spy, seat = Http(live_server.url).new_match("espion", ["me", "me"])
    spy.play()
    hunter = visit(EspionPlayer, **device)
    hunter.sit(seat)
    hunter.await_turn()
    page, even = hunter.page, hunter.board["settings"]["r_mean"]
    expect(page.locator(".account strong")).to_have_text("0\u00a0mm")

    hunter.draw_circle((0, 25), even + 9)
    figures, note = page.locator(".trade dd").all_inner_texts(), hunter.prompt.inner_text()
    for shown in (".trade", ".trade-note", ".confirm"):
        hunter.expect_in_sight(page.locator(shown))
    hunter.expect_legible()
    move = {"type": "first_circle", "bearing": 0, "radius": even + 9}
    preview = hunter.ask("/preview", {"move": move})
    assert hunter.confirm()["radius"] == even + 9
    share, ground, credit = (float(re.match(r"[\d.]+", figure)[0]) for figure in figures)
    assert share == pytest.approx(100 * preview["inside_share"], abs=10)
    assert (ground * 1000, credit) == (pytest.approx(preview["range_m"]), preview["credit"])
    assert f"Earns 9\u00a0mm. Next circle: {preview['next_r_min']}\u00a0mm or more." in note

    seat.play({"type": "roadblocks", "steps": []})
    hunter.sit(spy)
    page.reload()
    hunter.await_turn()
    expect(page.locator(".account")).to_contain_text(
        f"9\u00a0mmnext circle {preview['next_r_min']}\u00a0mm"
    )
    hunter.press("Stay put")
    expect(hunter.dialog).to_contain_text("You can still drive")
    hunter.press("Cancel")
    assert spy.position()["choices"]["drive"]


def test_with_no_account_the_hunter_is_warned_and_told_why_a_roadblock_is_refused(
    visit, live_server
):
    def as_first_stored(route):
        board = route.fetch().json()
        for later in ("r_mean", "r_max", "place_spacing"):
            del board["settings"][later]
        route.fulfill(json=board)

    _, seat = Http(live_server.url).new_match("espion", ["bot:normal", "me"], options=OLD_RULES)
    hunter = visit(EspionPlayer)
    hunter.page.route("**/boards/*", as_first_stored)
    hunter.sit(seat)
    hunter.await_turn()
    hunter.draw_circle((0, 25), 100)
    expect(hunter.page.locator(".trade dd")).to_have_text(["100%", "2.5\u00a0km"])
    expect(hunter.page.locator(".account")).to_have_count(0)
    expect(hunter.prompt).to_contain_text("he could reach the border")
    hunter.page.get_by_role("slider").fill("55")
    hunter.confirm()

    # That circle holds the whole starting circle, so the answer is yes.
    choice = hunter.await_turn()["choices"]["roadblocks"]
    steps = range(len(hunter.board["steps"]))
    hunter.tap_map(hunter.middle(min(steps, key=lambda s: math.dist(hunter.middle(s), (0, -70)))))
    expect(hunter.alert).to_contain_text("roadblocks go inside the circle")

    *allowed, extra = hunter.spread_steps(choice["steps"], choice["count"] + 1)
    for step in [*allowed, extra]:
        hunter.tap_map(hunter.middle(step))
    expect(hunter.alert).to_contain_text(f"Only {choice['count']} roadblocks")

    hunter.press("Undo")
    hunter.tap_map(hunter.middle(allowed[0]))
    assert len(hunter.confirm()["steps"]) == choice["count"] - 2


def test_the_spy_is_told_why_a_click_is_refused_and_can_take_a_hint(visit):
    spy = visit(EspionPlayer)
    spy.set_up("Me", "A friend", hints=True)
    spy.await_turn()
    spy.tap_map((0, 45))
    expect(spy.alert).to_contain_text("must start on a named place")
    spy.press("Hint")
    expect(spy.history).to_contain_text("took a hint")
    spy.confirm()

    play_hunter = spy.fill_open_seat()
    play_hunter({"type": "first_circle", "bearing": 0, "radius": 30})
    spy.catch_up(play_hunter({"type": "roadblocks", "steps": []}))
    before = spy.await_turn()
    spy.tap_map(min(map(spy.point, spy.board["exits"]), key=lambda spot: abs(spot[1])))
    expect(spy.alert).to_contain_text("your range is 30\u00a0mm")
    assert spy.ask() == before


def test_the_shading_is_the_set_that_the_server_tracks(visit):
    hunter = visit(EspionPlayer)
    hunter.set_up("A friend", "Me")
    play_spy = hunter.fill_open_seat()
    position = play_spy({"type": "start", "point": hunter.board["starts"][0]})

    previews = []

    def preview_first(route):
        """The server only previews a move before it is played, so it is caught on its way."""
        previews.append(hunter.ask("/preview", {"move": route.request.post_data_json["move"]}))
        route.continue_()

    shown = []
    for centre in [(0, 25), (15, -10), (-12, 20), (30, 5)]:
        hunter.catch_up(position)
        hunter.await_turn()
        hunter.draw_circle(centre, 30)
        shown.append(hunter.page.locator("meter").evaluate("meter => meter.value"))
        hunter.page.route("**/moves", preview_first, times=1)
        hunter.confirm()
        hunter.play(hunter.await_turn())
        position = play_spy({"type": "drive", "to": hunter.board["starts"][0]})

    assert shown == pytest.approx([preview["inside_share"] for preview in previews], abs=1e-9)
    assert any(0 < share < 1 for share in shown[1:])


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_lone_roadblock_moves_at_a_tap_and_a_no_may_earn_none(visit, live_server, device):
    options = {"roadblocks": "1/0", "r_min": 5, "r_mean": 20, "r_max": 60}
    spy, seat = Http(live_server.url).new_match("espion", ["me", "me"], options=options)
    stay = {"type": "drive", "to": spy.play()["view"]["trail"]["start"]}
    hunter = visit(EspionPlayer, **device)
    hunter.sit(seat)
    hunter.await_turn()
    expect(hunter.prompt).to_contain_text("“Yes” earns 1\u00a0roadblock, and “no” earns none.")
    hunter.draw_circle((0, 25), 55)
    hunter.confirm()

    first, second = hunter.spread_steps(hunter.await_turn()["choices"]["roadblocks"]["steps"], 2)
    for step in (first, second):
        hunter.tap_map(hunter.middle(step))
    [step] = hunter.confirm()["steps"]
    assert math.dist(hunter.middle(step), hunter.middle(second)) < 5

    spy.play(stay)
    hunter.catch_up(seat.play({"type": "circle", "x": 0, "y": 70, "radius": 20}))
    expect(hunter.prompt).to_contain_text("“no” earns no roadblock")
    hunter.expect_legible()
    assert hunter.confirm() == {"type": "roadblocks", "steps": []}
