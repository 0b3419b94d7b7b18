"""Carburetor on boards of real places: chosen in set-up, and played by clicks and to the end."""

import re

import pytest
from playwright.sync_api import expect

from roadgames.geo import Region
from tests.browser.games.test_real_land import WIDE, live_server, save  # noqa: F401
from tests.browser.players.carburetor import CarburetorPlayer
from tests.browser.visitor import PHONE


@pytest.mark.parametrize(
    ("file", "screen", "town", "is_inland"),
    [("isle-of-man", PHONE, "Douglas", False), ("rutland", WIDE, "Oakham", True)],
    ids=["isle-of-man", "rutland"],
)
def test_a_real_place_is_chosen_and_played(
    visit,
    live_server,  # noqa: F811
    test_map,
    file,
    screen,
    town,
    is_inland,
):
    save(live_server, file, Region.from_file(test_map(f"{file}.osm.pbf")))
    table = visit(CarburetorPlayer, **screen)
    page = table.page
    table.choose_game("Carburetor")
    table.press(page.get_by_role("radio", name=re.compile("^A real place")))
    page.get_by_label("Region").select_option(file)
    expect(page.locator(".land-preview svg")).to_contain_text(town)
    expect(page.locator(".land-preview")).to_contain_text("ended by a monopoly")
    table.press("Remove Green")
    table.set_up("Me", "Me")

    first = table.position()["view"]["first"]
    board = table.board
    expect(page.locator(".sea .backdrop-names")).to_contain_text(town)
    table.expect_in_sight(page.get_by_role("link", name="© OpenStreetMap contributors"))
    table.expect_legible()
    assert ("sea" in board["invented"]) == is_inland
    invented = {cell for cells in board["invented"].values() for cell in cells}
    expect(page.locator("[data-invented]")).to_have_count(len(invented))
    table.cell(board["hideouts"][0]).focus()
    expect(page.locator(".caption")).to_contain_text("invented: hideout")
    [home] = [cell for cell, name in board["names"].items() if name == town]
    table.cell(home).focus()
    expect(page.locator(".caption")).to_contain_text(f"{home} · {town}")

    for _ in range(2):
        table.position()
        table.press("Hint")
        table.confirm()
    view = table.hurry_until(lambda view: view["phase"] == "act")["view"]
    table.confirm(table.deed("Coal"))
    cell = view["players"][first]["prospectors"][0]
    expect(page.locator(f".plant[data-on={cell}]")).to_be_visible()

    end = table.hurry_until(lambda view: False)
    assert (end["options"]["region"], end["result"]["reason"]) == (file, "monopoly")
    expect(table.prompt).to_contain_text("can buy out every rival")
