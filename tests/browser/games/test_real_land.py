"""ElectriCITY on boards of real places: chosen in set-up or in the picker, and played by clicks."""

import re

import pytest
from playwright.sync_api import expect

from roadgames.geo import Region
from roadgames.geo.storage.store import FolderStore
from tests.browser.players.electricity import Builder
from tests.browser.seeded_server import SeededServer
from tests.browser.visitor import PHONE
from tests.maps import Sketch

WIDE = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture(scope="module")
def live_server(tmp_path_factory, with_gazetteer):
    home = tmp_path_factory.mktemp("land")
    with_gazetteer(home)
    with SeededServer(home) as server:
        yield server


class Surveyor(Builder):
    def pick(self, name):
        self.press(self.page.get_by_role("radio", name=re.compile(f"^{name}")))

    def choose_region(self, name):
        self.choose_game("ElectriCITY")
        self.pick("A real place")
        self.page.get_by_label("Region").select_option(name)

    def play_hints(self):
        """Play both seats of a shared screen as the strong bot would, and return the end."""
        self.page.wait_for_url(re.compile("#/match/"))
        position = self.ask()
        while not position["result"]:
            position = self.build(self.ask("/hint", seat=position["to_move"][0])["move"]["to"])
        expect(self.prompt).to_contain_text("wins!")
        return position


def save(server, name, region):
    FolderStore(server.home / "regions").save(name, region)


def test_the_isle_of_man_is_chosen_in_set_up_and_played_on_a_phone(visit, live_server, test_map):
    save(live_server, "Man", Region.from_file(test_map("isle-of-man.osm.pbf")))
    phone = visit(Surveyor, **PHONE)
    phone.choose_region("Man")
    phone.page.get_by_label("Centre").select_option(label="Douglas")
    phone.pick("2. ")
    preview = phone.page.locator(".land-preview")
    expect(preview.locator("svg")).to_contain_text("Douglas")
    expect(preview).to_contain_text("Three fair routes")
    phone.expect_legible()
    phone.set_up("Me", "Me")

    end = phone.play_hints()
    assert (end["options"]["region"], end["options"]["variant"]) == ("Man", 2)
    assert end["options"]["centre"] == pytest.approx([54.15, -4.48], abs=0.01)
    assert end["result"]["reason"] == "arrived_first"
    expect(phone.page.locator('.backdrop-lines [data-kind="coast"]')).not_to_have_attribute("d", "")
    phone.expect_in_sight(phone.page.get_by_role("link", name="© OpenStreetMap contributors"))


def test_rutland_is_imported_in_the_picker_and_played(visit, test_map):
    table = visit(Surveyor, **WIDE)
    table.choose_game("ElectriCITY")
    table.press(table.page.get_by_role("link", name="Choose an area on the map"))
    table.page.locator("input[type=file]").set_input_files(test_map("rutland.osm.pbf"))
    table.press("Import the file")
    table.press("Make a board for ElectriCITY")
    form = table.page.get_by_role("form", name="ElectriCITY")
    expect(form.locator(".land-preview svg")).to_contain_text("Rutland Water")
    table.pick("3. ")
    table.press(form.locator("summary"))
    table.press(form.locator(".seat-row").nth(1).get_by_role("radio", name="Me", exact=True))
    table.press("Play ElectriCITY")

    end = table.play_hints()
    assert (end["options"]["region"], end["options"]["variant"]) == ("rutland", 3)
    assert len(end["view"]["arrived"]) == 2
    expect(table.page.locator(".sign").filter(has_text="Oakham")).to_be_visible()


def test_a_place_with_no_game_is_refused_and_a_typed_village_is_played(
    visit, live_server, tmp_path
):
    save(live_server, "Lane", Sketch(tmp_path).road((0, 0), (2, 1)).region())
    player = visit(Surveyor, **WIDE)
    player.choose_region("Lane")
    expect(player.alert).to_contain_text("too little mapped land")
    expect(player.button("Start the match")).to_be_disabled()
    player.speak("fr")
    expect(player.alert).to_contain_text("trop peu de terres")
    player.speak("en")
    player.pick("2. ")
    player.pick("This project’s own")
    expect(player.button("Start the match")).to_be_enabled()

    player.page.get_by_role("combobox", name="Search for a place").fill("Triesenberg")
    player.press(player.page.get_by_role("option", name="Triesenberg").first)
    player.page.wait_for_url(re.compile("#/match/"))
    options = player.ask()["options"]
    assert (options["region"], options["variant"]) == ("liechtenstein", 2)
    expect(player.page.locator(".sign").filter(has_text="Vaduz")).to_be_visible()
