"""Drives the page's shell and map as a person would. Knows no game."""

import json
import re
from functools import cached_property

from playwright.sync_api import expect

PATIENCE_MS = 60_000
LAN_NAME = "club.test"
DESKTOP = {"viewport": {"width": 900, "height": 600}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}

_TO_PIXELS = """([x, y]) => {
  const paper = document.querySelector(".ink > g").getScreenCTM();
  const pixel = new DOMPoint(x, y).matrixTransform(paper);
  return [pixel.x, pixel.y];
}"""
_IS_ON_MAP = "([x, y]) => document.elementFromPoint(x, y)?.tagName === 'CANVAS'"
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_FOCUS = """(shown) => {
  const target = shown.closest("label")?.control ?? shown.closest("[tabindex], button, a, input");
  const group = target?.parentElement;
  if (!target || (target.tabIndex < 0 && !group.querySelector("[tabindex='0']"))) {
    throw new Error(`No key reaches ${shown.outerHTML.slice(0, 200)}`);
  }
  target.focus();
  return target.tagName === "INPUT" ? "Space" : "Enter";
}"""
# Only those of 400 ms or more: shorter ones would run between a finger's two taps.
_HOLD_TIMERS = """() => {
  const start = window.setTimeout;
  let release;
  const released = new Promise((done) => { release = done; });
  window.setTimeout = (act, ms) => start(ms >= 400 ? () => released.then(act) : act, ms);
  window.releaseTimers = () => { window.setTimeout = start; release(); };
}"""
_COVERED_BY = """(target) => {
  const box = target.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return target.contains(top) || top.contains(target) ? null : top.outerHTML.slice(0, 200);
}"""
_SMALL_TEXT = """() => [...document.querySelectorAll("body *:not(title)")].filter((each) => {
  const { a, b } = each.getScreenCTM?.() ?? { a: 1, b: 0 };
  const size = parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b);
  const hasText = [...each.childNodes].some((node) => node.nodeValue?.trim());
  return hasText && each.checkVisibility() && size > 0 && size < 11.99;
}).map((each) => each.outerHTML.slice(0, 100))"""
_SETTLED = f"{_NEXT_FRAME}.then(() => {_NEXT_FRAME}).then(() => {_NEXT_FRAME})"
_DRAG_STEPS = 4


class Visitor:
    """One browser. `faults` collects console errors and requests to any other origin."""

    def __init__(self, context, origin):
        context.set_default_timeout(PATIENCE_MS)
        self.origin = origin
        self.page = context.new_page()
        self.faults = []
        self.has_only_keys = False
        self._touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self._devtools = context.new_cdp_session(self.page)
        self.page.on("console", self._check_message)
        self.page.on("pageerror", lambda error: self.faults.append(f"uncaught: {error}"))
        context.on("request", self._check_request)

    def _check_message(self, message):
        # Chromium logs every failed call to the API, though the page expects and words them.
        from_api = message.location["url"].startswith(f"{self.origin}/api/")
        if message.type == "error" and not (from_api and "status of 5" not in message.text):
            self.faults.append(f"console: {message.text}")

    def _check_request(self, request):
        if not request.url.startswith((f"{self.origin}/", "data:", "blob:")):
            self.faults.append(f"outside request: {request.url}")

    # The shell

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        """Click or tap a locator, or the button with this name."""
        locator = self.button(target) if isinstance(target, str) else target
        if self.has_only_keys:
            expect(locator).to_be_enabled()  # A click waits for this by itself.
            # Stands for the Tab that leads there, after which a press is no slip.
            self.page.keyboard.press("Shift")
            self.page.keyboard.press(locator.evaluate(_FOCUS))
        else:
            (locator.tap if self._touch else locator.click)()

    def tap_twice(self, target, between=lambda: None):
        """Tap a control, call `between`, and tap the same spot again, whatever is now there."""
        locator = self.button(target) if isinstance(target, str) else target
        expect(self.page.locator(".tap-guard")).to_have_count(0)  # An earlier tap may have left it.
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.twice(lambda: self.page.touchscreen.tap(*spot), between)

    def twice(self, act, between):
        """Act twice. The page's timers stand still, so a slow machine is as quick as a finger."""
        self.page.evaluate(_HOLD_TIMERS)
        act()
        between()
        act()
        self.page.evaluate(_NEXT_FRAME)
        self.page.evaluate("releaseTimers()")

    def expect_in_sight(self, target):
        """Check that all of an element is on screen as it is scrolled now, and is not covered."""
        expect(target).to_be_in_viewport(ratio=0.99)
        assert target.evaluate(_COVERED_BY) is None

    def expect_legible(self):
        """Check that no text, in drawings too, comes out smaller than 12 px."""
        self.page.evaluate(_SETTLED)
        assert self.page.evaluate(_SMALL_TEXT) == []

    def speak(self, language):
        self.press(self.page.locator(f".languages [lang={language}]"))

    def middle_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def choose_game(self, title):
        self.press(self.page.get_by_role("navigation").get_by_role("button", name=title))

    def set_up(self, *seats, board=None, hints=False):
        """Say on the home page who takes the first seats, pick a board, and start the match."""
        for seat, taker in enumerate(seats):
            row = self.page.locator(".seat-row").nth(seat)
            self.press(row.get_by_role("radio", name=taker, exact=True))
        if board:
            self.press(self.page.get_by_role("radio", name=re.compile(f"^{board}")))
        if hints:
            self.press(self.page.get_by_role("radio", name="Allowed, and shown"))
        self.press("Start and get the link" if "A friend" in seats else "Start the match")
        self.page.wait_for_url(re.compile("#/match/"))

    def open_menu(self, item):
        """Choose from the match menu, by the beginning of an item's name."""
        self.press("Match menu")
        self.press(self.dialog.get_by_role("button", name=re.compile(f"^{item}")))

    def resign(self):
        self.open_menu("Resign")
        self.press("Resign")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def history(self):
        return self.page.locator(".history")

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def confirm(self, button=None):
        """Play the prepared move, and return it once the page shows its outcome.

        If the page asks whether to waste something, the answer is yes.
        """
        with self.page.expect_response(re.compile("/moves$")) as reply:
            self.press(button or self.page.locator(".confirm"))
            if self.page.locator("dialog.waste, dialog .waste").count():
                self.press(self.dialog.locator(".danger"))
        assert reply.value.ok, reply.value.text()
        self.catch_up(reply.value.json())
        return reply.value.request.post_data_json["move"]

    def catch_up(self, position):
        """Wait until the page shows this position or a later one, or a curtain."""
        self.page.wait_for_function(
            """(version) => document.querySelector(".curtain")
                || document.querySelector(".match")?.dataset.version >= version""",
            arg=position["version"],
        )

    def await_turn(self):
        """Wait for a decision or for the end, and return the position."""
        expect(self.page.locator(".turn-card:not(.waiting) .prompt")).to_be_visible()
        self.await_map()
        return self.ask()

    def sit(self, *players):
        """Open a match that was made through the API, holding these players' seats."""
        tokens = {player.position()["seat"]: player.token for player in players}
        saved = [{"id": players[0].match_id, "savedAt": 0, "tokens": tokens, "invites": {}}]
        self.page.evaluate(
            "(saved) => localStorage['roadgames.matches'] = saved", json.dumps(saved)
        )
        self.page.goto(f"{self.origin}/#/match/{players[0].match_id}")

    # The API, as the seat that this browser holds

    def ask(self, path="", body=None, seat=None):
        match_id = self.page.url.rsplit("/", 1)[1]
        saved = self.page.evaluate("JSON.parse(localStorage['roadgames.matches'])")
        tokens = next(match["tokens"] for match in saved if match["id"] == match_id)
        token = tokens[min(tokens) if seat is None else str(seat)]
        return self.api(f"/matches/{match_id}{path}", body, {"Authorization": f"Bearer {token}"})

    def api(self, path, body=None, headers=None):
        url, method = f"{self.origin}/api/v1{path}", "GET" if body is None else "POST"
        reply = self.page.request.fetch(url, method=method, data=body, headers=headers)
        assert reply.ok, reply.text()
        return reply.json()

    def fill_open_seat(self):
        """Accept this browser's invite, and return a function that plays that seat by the API."""
        *_, match_id, invite = self.page.get_by_label("Invite link").input_value().split("/")
        match = f"/matches/{match_id}"
        token = self.api(f"{match}/join", {"invite": invite})["token"]
        headers = {"Authorization": f"Bearer {token}"}

        def play(move):
            decision = self.api(match, headers=headers)["decision"]
            return self.api(f"{match}/moves", {"decision": decision, "move": move}, headers)

        return play

    # The map, in paper millimetres

    @cached_property
    def board(self):
        return self.api(f"/boards/{self.ask()['board']}")

    def point(self, index):
        return self.board["points"][index]

    def await_map(self):
        self.page.evaluate(_NEXT_FRAME)
        expect(self.page.locator(".map-overlay")).to_have_attribute("aria-busy", "false")

    def pixel(self, spot):
        return self.page.evaluate(_TO_PIXELS, list(spot))

    def is_on_map(self, spot):
        return self.page.evaluate(_IS_ON_MAP, self.pixel(spot))

    def bring_into_view(self, *spots):
        self.page.evaluate("scrollTo(0, 0)")
        reason = self.page.locator(".hint-reason button")
        if not all(map(self.is_on_map, spots)) and reason.count():
            self.press(reason)
        if not all(map(self.is_on_map, spots)):
            self.press(self.page.locator(".zoom button").last)
            self.await_map()

    def tap_map(self, spot):
        self.bring_into_view(spot)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.pixel(spot))

    def drag_map(self, start, end):
        self.bring_into_view(start, end)
        self.drag_pixels(self.pixel(start), self.pixel(end))
        self.await_map()

    def drag_pixels(self, start, end):
        if self._touch:
            self.move_fingers([(start, end)])
            return
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=_DRAG_STEPS)
        mouse.up()

    def swipe(self, *strokes):
        """Move one finger along each (from, to) pair of pixels, all at once."""
        self.move_fingers(strokes)
        self.await_map()

    def move_fingers(self, strokes):
        def touch(kind, done):
            fingers = [
                {"id": finger, "x": x0 + (x1 - x0) * done, "y": y0 + (y1 - y0) * done}
                for finger, ((x0, y0), (x1, y1)) in enumerate(strokes)
            ]
            event = {"type": kind, "touchPoints": [] if kind == "touchEnd" else fingers}
            self._devtools.send("Input.dispatchTouchEvent", event)

        touch("touchStart", 0)
        for step in range(1, _DRAG_STEPS + 1):
            touch("touchMove", step / _DRAG_STEPS)
        touch("touchEnd", 1)
