"""Chromium, and visitors to the page that are held to silence and to one origin."""

import shutil
from contextlib import contextmanager

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tests.browser.requirements import lacking
from tests.browser.seeded_server import SeededServer
from tests.browser.visitor import DESKTOP, LAN_NAME, PATIENCE_MS, Visitor

# The headless shell takes far less processor time than a whole browser.
BROWSER_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # Without a GPU, only the map is worth emulating one for.
    "--disable-gpu-compositing",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # A loopback server under this name is no secure context, like one on a home network.
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
)
NO_TAP_GUARD = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(".tap-guard { display: none }");
document.adoptedStyleSheets = [sheet];
"""
# The processor paints the map's canvas, so it gets few pixels. Positions are in CSS pixels anyway.
COARSE_MAP = "window.devicePixelRatio = 0.25;"


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if path is None:
        lacking("the browser tests need Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


# Not for the whole run: Playwright keeps an event loop going while it is open.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def live_server(tmp_path_factory, with_gazetteer):
    with SeededServer(with_gazetteer(tmp_path_factory.mktemp("server"))) as server:
        yield server


@pytest.fixture
def visit(browser, live_server, request):
    """A function that opens the page in a new browser, given Playwright's context options.

    The guard against second taps is off unless `tap_guard` is true, or each move would wait for it.
    """
    live_server.seed_from(request.node.name)
    if not requests.get(live_server.url, timeout=60).ok:
        lacking("the page is not built: run `npm ci` and `npm run build` in web/")
    visitors = []

    def open_page(kind=Visitor, link=None, origin=live_server.url, tap_guard=False, **options):
        settings = {"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP, **options}
        visitor = kind(browser.new_context(**settings), origin)
        visitor.page.add_init_script(COARSE_MAP)
        if not tap_guard:
            visitor.page.add_init_script(NO_TAP_GUARD)
        visitors.append(visitor)
        visitor.page.goto(link or origin)
        return visitor

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
