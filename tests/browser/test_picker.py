"""From a place's name or a file to a first move, and looking after regions."""

import base64
import re
import shutil

import pytest
from playwright.sync_api import expect

from roadgames.geo.store import FolderStore
from tests.browser.espion_player import EspionPlayer
from tests.browser.visitor import DESKTOP, PHONE
from tests.live_server import LiveServer, wait_until
from tests.maps import LIECHTENSTEIN
from tests.maps.overpass import Canned, StandIn

_DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def overpass():
    with StandIn(LIECHTENSTEIN) as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def live_server(tmp_path_factory, indexed_gazetteer, overpass):
    home = tmp_path_factory.mktemp("picker")
    shutil.copytree(indexed_gazetteer, home / "cache" / "gazetteer")
    with LiveServer(home, ROADGAMES_OVERPASS_URL=overpass.url) as server:
        yield server


class Explorer(EspionPlayer):
    def open_picker(self):
        self.press(self.page.get_by_role("link", name="Play where you live"))
        expect(self.page.get_by_role("combobox", name="Search for a place")).to_be_visible()
        return self

    def search(self, text):
        self.page.get_by_role("combobox").fill(text)

    def drop(self, name, content):
        self.page.evaluate(_DROP, [name, base64.b64encode(content).decode()])

    def drag_by(self, selector, dx, dy):
        x, y = self.middle_of(f"{selector} >> nth=0")
        self.drag_pixels((x, y), (x + dx, y + dy))

    def expect_title(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)

    def play_a_first_move(self):
        self.press("Play Espion")
        self.page.wait_for_url(re.compile("#/match/"))
        position = self.await_turn()
        self.press("Hint")
        assert self.confirm()["type"] == "first_circle"
        return position


def test_from_a_typed_name_to_a_first_move(visit, overpass):
    player = visit(Explorer).open_picker()
    player.search("xyzzy")
    expect(player.page.get_by_role("status")).to_contain_text("type coordinates")
    player.search("vadu")
    expect(player.page.get_by_role("option", name="Vaduz")).to_contain_text("Liechtenstein · pop.")
    player.search("vaduz")
    player.page.keyboard.press("Enter")
    player.page.get_by_role("slider").fill("15")
    player.press("Get the roads")
    player.expect_title("Vaduz")
    expect(player.page.locator(".tiers li").first).to_have_text(re.compile(r"[1-9]\d\skmRed"))
    expect(player.page.locator(".verdict .grade")).to_have_count(2)
    assert "(47.00" in overpass.requests[-1].fields["data"]
    assert player.play_a_first_move()["options"]["region"] == "Vaduz"


def test_from_a_dropped_file_to_a_first_move(visit):
    player = visit(Explorer).open_picker()
    player.drop("notes.txt", b"Dear diary")
    player.press("Import the file")
    expect(player.alert).to_contain_text("not a map that can be read")
    player.drop("Alps.osm.pbf", LIECHTENSTEIN.read_bytes())
    player.press("Import the file")
    player.expect_title("Alps")
    assert player.play_a_first_move()["options"]["region"] == "Alps"


def test_an_import_outlives_a_reload_and_can_be_cancelled(visit, overpass):
    player = visit(Explorer).open_picker()
    overpass.script.append(Canned(delay_s=600))
    with player.page.expect_response(re.compile("/regions$")) as reply:
        player.press(player.page.get_by_role("button", name="Abbaretz"))
    job = reply.value.json()["job"]["id"]
    expect(player.page.locator(".job")).to_contain_text("Downloading")
    player.page.reload()
    player.press("Cancel")
    expect(player.page.get_by_role("button", name="Abbaretz")).to_be_visible()
    expect(player.alert).to_have_count(0)
    assert player.api(f"/jobs/{job}")["state"] == "cancelled"
    overpass.script.clear()


def expect_pinch_inside_area_to_zoom(player):
    area, (x, y) = player.page.locator(".area"), player.middle_of(".area")
    size, height = player.page.locator("output").text_content(), area.bounding_box()["height"]
    player.move_fingers([((x, y - 45), (x, y - 90)), ((x, y + 45), (x, y + 90))])
    wait_until(lambda: area.bounding_box()["height"] > 1.3 * height, "the map to zoom")
    expect(player.page.locator("output")).to_have_text(size)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_an_area_is_dragged_and_resized_within_its_limit(visit, overpass, device):
    player = visit(Explorer, **device).open_picker()
    player.search("47.5, -1.5")
    player.press(player.page.get_by_role("option"))
    player.press(player.page.get_by_role("radio", name="Box"))
    player.page.evaluate("scrollTo(0, 0)")
    expect(player.page.locator(".handle")).to_have_count(4)
    player.drag_by(".handle", -30, 0)
    expect(player.page.locator("output")).to_have_text(re.compile(r"[234]\d × 50 km"))
    player.drag_by(".area", 30, 0)
    if device is PHONE:
        expect_pinch_inside_area_to_zoom(player)

    overpass.script.append(Canned(403))
    with player.page.expect_request(re.compile("/regions$")) as request:
        # Chromium takes a tap straight after a quick swipe as a wish to stop the fling.
        player.page.get_by_label("Name of the region").press("Enter")
    west, south, east, north = request.value.post_data_json["bbox"]
    assert (west + east) / 2 > -1.45
    assert (south + north) / 2 == pytest.approx(47.5, abs=0.01)
    expect(player.alert).to_contain_text("refused the request (HTTP 403)")
    player.press(player.page.get_by_role("radio", name="Circle"))
    player.page.get_by_role("slider").fill("90")
    expect(player.button("Get the roads")).to_be_disabled()


def test_moving_the_centre_rates_and_plays_another_board(visit, live_server):
    player = visit(Explorer, f"{live_server.url}/#/regions/liechtenstein")
    espion = player.page.get_by_role("form", name="Espion")
    expect(espion.locator(".verdict")).to_contain_text("games between strong bots")
    fitted = player.api("/boards", {"game": "espion"})
    expect(espion.locator(".territory")).to_be_visible()
    espion.locator(".region-map").scroll_into_view_if_needed()
    box = espion.locator(".territory path").bounding_box()
    with player.page.expect_response(re.compile("/boards$")) as reply:
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 5)
    moved = reply.value.json()
    assert moved["options"]["centre"][0] < fitted["options"]["centre"][0]
    expect(espion.locator(".verdict")).to_contain_text("(estimate)")
    player.press("Play Espion")
    player.page.wait_for_url(re.compile("#/match/"))
    assert player.ask()["board"] == moved["board"] != fitted["board"]


def test_a_region_is_renamed_and_removed(visit, live_server):
    store, name = FolderStore(live_server.home / "regions"), "<b>Été #1?"
    store.save("Mine", store.load("liechtenstein"))
    player = visit(Explorer, f"{live_server.url}/#/regions/Mine")
    player.press("Rename")
    player.page.get_by_label("Name of the region").fill("liechtenstein")
    player.press("Save")
    expect(player.alert).to_contain_text("already a region")
    player.page.get_by_label("Name of the region").fill(name)
    player.press("Save")
    player.expect_title(name)
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press("Remove")
    player.expect_title("Play where you live")
    assert not {"Mine", name} & set(store.names())


def test_a_basemap_is_credited_and_is_dropped_if_no_tile_comes(visit, live_server):
    player = visit(Explorer)
    tiles = [f"{live_server.url}/api/no-tiles/{{z}}/{{x}}/{{y}}"]
    style = {
        "version": 8,
        "sources": {"streets": {"type": "raster", "tiles": tiles, "attribution": "© Streets"}},
        "layers": [{"id": "streets", "type": "raster", "source": "streets"}],
    }
    settings = player.api("/picker") | {"basemap_url": f"{live_server.url}/style"}
    player.page.route("**/api/v1/picker", lambda route: route.fulfill(json=settings))
    player.page.route("**/style", lambda route: route.fulfill(json=style))
    credit = player.open_picker().page.get_by_text("© Streets")
    expect(credit).to_be_visible()
    expect(credit).to_have_count(0)
