"""Espion and Pistes without a pointer, without motion and without WebGL."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.players.espion import EspionPlayer

MOST_TABS = 60
NO_WEBGL = """() => {
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : real.call(this, kind, ...rest);
  };
}"""


class Typist(EspionPlayer):
    @property
    def map(self):
        return self.page.get_by_role("application", name="Road map")

    @property
    def voice(self):
        return self.page.locator(".map-voice[aria-live]")

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, target):
        for _ in range(MOST_TABS):
            self.type("Tab")
            if target.evaluate("target => target === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    def press(self, target):
        """Press by Enter the main button, which Enter on the map leads to."""
        if isinstance(target, str) or not self.page.locator(".match").count():
            super().press(target)
            return
        expect(target).to_be_focused()
        self.type("Enter")

    def play_from_map(self):
        self.type("Enter")
        return self.confirm()


def test_the_hunter_plays_by_keyboard(visit):
    hunter = visit(Typist)
    hunter.press("Play")
    r_max = hunter.await_turn()["choices"]["circle"]["r_max"]
    hunter.tab_to(hunter.map)
    expect(hunter.page.locator(".key-cursor")).to_be_visible()
    expect(hunter.map).to_have_accessible_description(re.compile("wider, narrower"))
    # As wide as it goes, so that the answer is a yes and grants a roadblock.
    hunter.type("ArrowRight", *["PageUp"] * 8, "Shift+PageDown")
    expect(hunter.voice).to_contain_text(re.compile(r"Centre .+, radius .+: covers \d+%"))
    expect(hunter.voice).to_contain_text(re.compile(r"may then drive .+ Earns .+ Next circle"))
    circle = hunter.play_from_map()
    assert (circle["bearing"], circle["radius"]) == (pytest.approx(90), r_max - 1)

    expect(hunter.map).to_be_focused()
    hunter.type("PageDown", "Space", "PageDown", "Space", "Space")
    expect(hunter.voice).to_contain_text(re.compile(r"^Road .+ from the border\..+ 0 of 1"))
    hunter.type("PageDown", "Space")
    expect(hunter.voice).to_contain_text(re.compile(r"^Roadblock .+ 1 of 1"))
    assert hunter.page.evaluate("document.getAnimations().length") == 0
    assert len(hunter.play_from_map()["steps"]) == 1

    expect(hunter.voice).to_contain_text("The spy is within")
    expect(hunter.map).to_be_focused()
    # Far from anywhere that he can be, so that the answer is a no and grants none.
    hunter.type(*["ArrowLeft"] * 20, "Shift+ArrowUp", *["PageDown"] * 8)
    assert hunter.play_from_map()["type"] == "circle"
    expect(hunter.page.locator(".confirm")).to_have_text("Let him drive")
    hunter.type("Shift")  # Otherwise so quick an Enter is taken for a slip.
    assert hunter.confirm() == {"type": "roadblocks", "steps": []}
    expect(hunter.map).to_be_focused()


def test_the_spy_plays_by_keyboard(visit):
    spy = visit(Typist)
    spy.set_up("Me", "A friend")
    spy.await_turn()
    play_hunter = spy.fill_open_seat()
    spy.tab_to(spy.map)
    spy.type("PageDown", "PageDown")
    start = spy.board["starts"][1]
    expect(spy.voice).to_contain_text(spy.place_name(start))
    assert spy.play_from_map() == {"type": "start", "point": start}

    play_hunter({"type": "first_circle", "bearing": 0, "radius": 30})
    play_hunter({"type": "roadblocks", "steps": []})
    expect(spy.voice).to_contain_text(f"You are at {spy.place_name(start)}")
    expect(spy.map).to_be_focused()
    spy.type("PageDown", "Shift+ArrowUp")
    expect(spy.voice).to_contain_text(re.compile("You will stop .+ from the border"))
    cursor = spy.middle_of(".key-cursor")
    assert math.dist(spy.pixel(spy.point(spy.play_from_map()["to"])), cursor) < 1


def test_a_driver_shops_and_drives_by_keyboard(visit):
    driver = visit(Typist)
    driver.choose_game("Pistes")
    driver.press("Remove Car\u00a03")
    driver.press("Remove Car\u00a02")
    driver.set_up()
    driver.await_turn()
    driver.tab_to(driver.button("Carburettor: one more"))
    driver.type(*["Enter"] * 5)
    driver.tab_to(driver.button("Buy and line up"))
    assert driver.confirm() == {"type": "shop", "basket": {"carburettor": 4}}

    to_go = driver.await_turn()["view"]["standings"][0]["to_go"]
    said = re.search(r"with (\d+) points to go", driver.voice.text_content())
    assert int(said[1]) == pytest.approx(to_go, rel=0.01)
    expect(driver.map).to_be_focused()
    driver.type("PageDown", "PageDown")
    expect(driver.voice).to_contain_text(re.compile(r"zone 2.+Clear run \d+%"))
    cost = int(driver.voice.text_content().split()[0])
    driver.play_from_map()
    assert driver.ask()["view"]["drives"][0]["measure"]["cost"] == cost
    expect(driver.voice).to_contain_text("Previous leg:")


def test_without_webgl_every_map_says_what_is_wrong(visit, live_server):
    visitor = visit(link=f"{live_server.url}/#/rules/espion")
    visitor.page.evaluate(NO_WEBGL)
    for page in ("regions", "routes/liechtenstein", ""):
        visitor.page.goto(f"{live_server.url}/#/{page}")
        if not page:
            visitor.press("Play")
            visitor.page.wait_for_url(re.compile("#/match/"))
        expect(visitor.alert).to_contain_text("The map needs WebGL 2")
