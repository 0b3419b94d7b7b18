"""No slip of a finger loses a turn, and what is shown belongs to the move being prepared."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.players.enix import EnixPlayer
from tests.browser.players.espion import EspionPlayer
from tests.browser.visitor import PHONE
from tests.server.support.players import Http

# It holds the whole starting circle, so the answer is a yes and earns a roadblock.
SURE_RADIUS = 51


@pytest.fixture
def hunter(visit):
    """A hunter on a phone, with a circle prepared by a hint."""
    player = visit(EspionPlayer, tap_guard=True, **PHONE)
    player.press("Play")
    player.await_turn()
    with player.page.expect_response("**/hint*"):
        player.press("Hint")
    expect(player.button("Is he in there?")).to_be_enabled()
    return player


def test_a_second_tap_does_nothing_and_setting_no_roadblock_asks_first(hunter):
    page = hunter.page
    page.get_by_role("slider").fill(str(SURE_RADIUS))
    hunter.tap_twice("Is he in there?", lambda: expect(hunter.button("Set none")).to_be_enabled())
    expect(hunter.dialog).to_have_count(0)
    asked = hunter.ask()
    assert asked["choices"]["roadblocks"]

    hunter.tap_twice("Set none", lambda: expect(hunter.dialog).to_be_visible())
    expect(hunter.dialog).to_contain_text("You can still set")
    hunter.press("Cancel")
    assert hunter.ask()["version"] == asked["version"]
    hunter.press("Set none")
    with page.expect_request("**/moves") as sent:
        hunter.press("Go on anyway")
    assert sent.value.post_data_json["move"] == {"type": "roadblocks", "steps": []}


def test_a_tap_on_a_hints_reason_closes_it_and_moves_nothing(hunter):
    expect(hunter.page.locator(".hint-reason")).to_be_visible()
    prepared = hunter.prompt.inner_text()
    hunter.page.touchscreen.tap(*hunter.middle_of(".hint-reason"))
    expect(hunter.alert).to_have_count(0)
    assert hunter.prompt.inner_text() == prepared


def test_a_hints_reason_goes_when_the_move_changes(visit, live_server):
    first, _ = Http(live_server.url).new_match("enix", ["me", "me"])
    player = visit(EnixPlayer)
    player.sit(first)
    hint = player.api(f"{first.path}/hint", headers=first.headers)["move"]
    player.press("Hint")
    expect(player.alert).to_be_visible()
    other = next(card for card in first.position()["view"]["hand"] if card != hint["card"])
    player.press(player.card(other))
    assert player.alert.count() == 0


def test_a_second_or_held_key_does_not_press_the_next_button(visit):
    player = visit(EspionPlayer)
    keyboard, cancel = player.page.keyboard, player.button("Cancel")
    player.press("Play")
    player.await_turn()
    player.draw_circle((0, 25), SURE_RADIUS)
    player.confirm()
    for key in ("Enter", "Space"):
        player.button("Set none").focus()
        player.twice(partial(keyboard.press, key), expect(cancel).to_be_focused)
        assert player.dialog.is_visible()
        keyboard.press("Escape")
        expect(player.dialog).to_have_count(0)

    player.button("Set none").focus()
    keyboard.down("Enter")
    expect(cancel).to_be_focused()
    player.page.wait_for_timeout(500)  # Only being held now tells the key from a new press.
    keyboard.down("Enter")
    player.await_map()
    assert player.dialog.is_visible()
    keyboard.up("Enter")
    keyboard.press("Enter")
    expect(player.dialog).to_have_count(0)
