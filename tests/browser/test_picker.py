"""From a place's name or a file to a first move, and looking after regions."""

import base64
import re

import geopandas
import pytest
from playwright.sync_api import expect
from shapely import LineString

from roadgames.geo.storage.store import FolderStore
from tests.browser.players.espion import EspionPlayer
from tests.browser.seeded_server import SeededServer
from tests.browser.visitor import DESKTOP, PHONE
from tests.live_server import wait_until
from tests.maps import LIECHTENSTEIN, liechtenstein_as_shipped
from tests.maps.geofabrik import Geofabrik
from tests.maps.overpass import Canned, StandIn
from tests.maps.photon import feature, found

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
def photon():
    with StandIn(LIECHTENSTEIN) as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def geofabrik():
    with Geofabrik() as stand_in:
        stand_in.offer("liechtenstein", (9, 46.8, 10, 47.5), liechtenstein_as_shipped())
        yield stand_in


@pytest.fixture(scope="module")
def live_server(tmp_path_factory, with_gazetteer, overpass, photon, geofabrik):
    home = with_gazetteer(tmp_path_factory.mktemp("picker"))
    services = {
        "ROADGAMES_OVERPASS_URL": overpass.url,
        "ROADGAMES_PHOTON_URL": photon.root,
        "ROADGAMES_EXTRACTS_URL": geofabrik.url,
    }
    with SeededServer(home, **services) as server:
        yield server


class Explorer(EspionPlayer):
    def open_picker(self):
        self.press(self.page.get_by_role("link", name="Choose an area on the map"))
        expect(self.page.get_by_role("combobox", name="Search for a place")).to_be_visible()
        expect(self.page.get_by_role("navigation", name="Your regions")).to_be_attached()
        return self

    def search(self, text):
        self.page.get_by_role("combobox", name="Search for a place").fill(text)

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
    player.search("St Denis")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("status")).to_contain_text("Several places")
    expect(player.button("Get the roads")).to_have_count(0)
    player.search("vadu")
    expect(player.page.get_by_role("option", name="Vaduz")).to_contain_text("Liechtenstein · pop.")
    player.search("vaduz")
    player.page.keyboard.press("Enter")
    player.page.get_by_role("slider").fill("15")
    player.press(player.page.get_by_role("checkbox", name="Also get what car routes need"))
    player.press("Get the roads")
    player.expect_title("Vaduz")
    expect(player.page.locator(".tiers li").first).to_have_text(re.compile(r"[1-9]\d\skmRed"))
    expect(player.page.locator(".verdict .grade")).to_have_count(2)
    assert "(47.00" in overpass.requests[-1].fields["data"]
    drive = player.api("/regions/Vaduz/route?profile=car&from=Schaan&to=Planken")
    assert drive["properties"]["length_m"] == pytest.approx(4800, abs=50)
    assert player.play_a_first_move()["options"]["region"] == "Vaduz"


def test_from_a_typed_village_to_a_first_move_with_overpass_down(
    visit, overpass, photon, geofabrik, monkeypatch
):
    monkeypatch.setattr(overpass, "script", [Canned(500)] * 2)
    monkeypatch.setattr(geofabrik, "claimed_bytes", 600_000_000)
    photon.script.append(found(feature("Zzyxhof", 47.16, 9.55, countrycode="LI")))
    player = visit(Explorer).open_picker()
    expect(player.page.locator(".search-note")).to_contain_text("it is sent to Photon")
    player.page.get_by_role("combobox").press_sequentially("zzyxhof")
    expect(player.page.get_by_role("status")).to_contain_text("Press Enter")
    assert photon.requests == []
    player.page.keyboard.press("Enter")
    player.press("Get the roads")
    expect(player.alert).to_contain_text("Liechtenstein, 600 MB")
    assert geofabrik.transfers() == []
    player.press("Download 600 MB")
    player.expect_title("Zzyxhof")
    expect(player.page.get_by_text("Source: Geofabrik (Liechtenstein)")).to_be_visible()
    assert player.play_a_first_move()["options"]["region"] == "Zzyxhof"
    assert (len(photon.requests), len(geofabrik.transfers())) == (1, 1)


def test_from_a_dropped_file_to_a_first_move(visit):
    player = visit(Explorer).open_picker()
    player.drop("notes.txt", b"Dear diary")
    player.press("Import the file")
    expect(player.alert).to_contain_text("not a map that can be read")
    player.drop("Alps.osm.pbf", liechtenstein_as_shipped())
    player.press("Import the file")
    player.expect_title("Alps")
    assert player.play_a_first_move()["options"]["region"] == "Alps"


def test_a_dropped_layer_is_imported_with_its_warning_in_the_player_s_language(visit, tmp_path):
    lines = [LineString([(9, 47), (9.01, 47)]), LineString([(9.01, 47), (9.01, 47.01)])]
    layer = geopandas.GeoDataFrame({"kind": ["red", "ferry"]}, geometry=lines, crs=4326)
    layer.assign(kind=["x", "y"]).to_parquet(tmp_path / "odd.parquet")
    layer.to_crs(2056).to_file(tmp_path / "Lanes.shp.zip")
    player = visit(Explorer).open_picker()
    player.drop("odd.parquet", (tmp_path / "odd.parquet").read_bytes())
    player.press("Import the file")
    expect(player.alert).to_contain_text("The columns are: kind (x, y)", timeout=60_000)
    player.drop("Lanes.shp.zip", (tmp_path / "Lanes.shp.zip").read_bytes())
    player.press("Import the file")
    player.expect_title("Lanes")
    expect(player.page.locator(".advice")).to_contain_text("no colour, and were left out: ferry")
    player.speak("fr")
    expect(player.page.locator(".advice")).to_contain_text("ont été écartées")


def test_an_import_outlives_a_reload_and_can_be_cancelled(visit, overpass):
    player = visit(Explorer).open_picker()
    overpass.script.append(Canned(delay_s=600))
    with player.page.expect_response(re.compile("/regions$")) as reply:
        player.press(player.page.get_by_role("button", name="Abbaretz"))
    job = reply.value.json()["job"]["id"]
    expect(player.page.locator(".job")).to_contain_text("Downloading")
    player.page.reload()
    player.press("Cancel")
    expect(player.button("Get the roads")).to_be_visible()
    expect(player.alert).to_have_count(0)
    assert player.api(f"/jobs/{job}")["state"] == "cancelled"
    overpass.script.clear()


def test_a_file_after_a_failed_download_keeps_the_area_and_all_is_in_view(visit, overpass):
    player = visit(Explorer, **PHONE).open_picker()
    page, name = player.page, player.page.get_by_label("Name of the region")
    player.search("47.5, -1.5")  # No extract covers it.
    player.press(page.get_by_role("option"))
    name.fill("liechtenstein")
    page.evaluate("scrollTo(0, 0)")
    player.expect_in_sight(page.locator(".advice"))
    name.fill("My valley")
    overpass.script.append(Canned(403))
    with page.expect_request(re.compile("/regions$")):
        player.press("Get the roads")
    player.expect_in_sight(player.alert)
    player.expect_legible()

    player.drop("Alps.osm.pbf", b"")
    expect(page.get_by_role("checkbox")).to_be_checked()
    expect(page.locator(".area")).to_be_attached()
    expect(name).to_have_value("My valley")


def test_a_file_dropped_on_the_home_page_goes_to_the_picker(visit):
    player = visit(Explorer)
    expect(player.button("Play")).to_be_visible()
    player.drop("Alps.osm.pbf", b"")
    expect(player.page.locator(".chosen-file")).to_contain_text("Alps.osm.pbf")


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
    assert request.value.post_data_json["driving"] is False
    west, south, east, north = request.value.post_data_json["bbox"]
    assert (west + east) / 2 > -1.45
    assert (south + north) / 2 == pytest.approx(47.5, abs=0.01)
    expect(player.alert).to_contain_text("have nothing for this area")


def test_an_area_over_the_server_s_limit_cannot_be_ordered(visit):
    player = visit(Explorer)
    settings = player.api("/picker") | {"most_download_km2": 25_000}
    player.page.route("**/api/v1/picker", lambda route: route.fulfill(json=settings))
    player.open_picker().search("47.5, -1.5")
    player.page.keyboard.press("Enter")
    expect(player.button("Get the roads")).to_be_enabled()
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
    with player.page.expect_response(
        lambda reply: (
            reply.url.endswith("/boards")
            and reply.status == 200
            and "centre" in reply.request.post_data_json["options"]
            and reply.json()["board"] != fitted["board"]
        )
    ) as reply:
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 5)
    moved = reply.value.json()
    assert moved["options"]["centre"][0] < fitted["options"]["centre"][0]
    expect(espion.locator(".verdict")).to_contain_text("(estimate)")
    player.press("Play Espion")
    player.page.wait_for_url(re.compile("#/match/"))
    assert player.ask()["board"] == moved["board"] != fitted["board"]


def test_a_region_is_renamed_removed_and_restored(visit, live_server):
    store, name = FolderStore(live_server.home / "regions"), "<b>Été #1?"
    store.save("Mine", store.load("liechtenstein"))
    player = visit(Explorer, f"{live_server.url}/#/regions/Mine")
    player.press("Rename")
    expect(player.page.get_by_label("Name of the region")).to_be_focused()
    player.page.get_by_label("Name of the region").fill("liechtenstein")
    player.press("Save")
    expect(player.alert).to_contain_text("already a region")
    player.page.get_by_label("Name of the region").fill(name)
    player.press("Save")
    player.expect_title(name)
    expect(player.page.get_by_role("heading", level=1)).to_be_focused()
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press("Remove")
    player.expect_title("Play where you live")
    assert not {"Mine", name} & set(store.names())
    player.press("Restore")
    player.expect_title(name)


def test_an_import_named_like_the_shipped_map_breaks_no_match_and_loses_no_region(
    visit, live_server, sketch
):
    store = FolderStore(live_server.home / "regions")
    earlier = sketch.road((0, 0), (9, 0)).region()
    store.save("liechtenstein", earlier)
    sketch.road((0, 0), (0, 9)).region()
    player = visit(Explorer).open_picker()
    player.drop("liechtenstein.osm", sketch.path.read_bytes())
    expect(player.page.locator("form .advice")).to_contain_text("go to the trash")
    player.press("Import the file")
    player.press("Restore")
    expect(player.page.locator(".trash li")).to_contain_text("liechtenstein.osm")
    assert store.info("liechtenstein") == earlier.info
    player.press("Delete for good")
    player.press(player.page.get_by_role("dialog").get_by_role("button", name="Delete for good"))
    expect(player.page.locator(".trash")).to_have_count(0)

    player.page.goto(live_server.url)
    player.press("Learn by playing")
    player.page.wait_for_url(re.compile("#/match/"))
    expect(player.page.locator(".coach-says")).to_be_visible()
    assert player.ask()["options"]["region"] == "liechtenstein-shipped"
    store.purge(store.remove("liechtenstein").id)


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


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_typed_village_lies_in_the_starting_circle_of_the_first_move(visit, overpass, screen):
    asked = len(overpass.requests)
    player = visit(Explorer, **screen)
    player.search("eschen" if screen is PHONE else "Schaan, Liechtenstein")
    player.press("Play here")
    anyway = player.button("Play it anyway")
    expect(player.page.locator(".match").or_(anyway)).to_be_visible()
    if anyway.count():
        player.press(anyway)
    player.await_turn()
    player.press("Hint")
    assert player.confirm()["type"] == "first_circle"
    starts = [
        place["name"]
        for place in player.board["places"]
        if place["point"] in player.board["starts"]
    ]
    assert ("Eschen" if screen is PHONE else "Schaan") in starts
    assert len(overpass.requests) == asked, "A region already covers it."
