"""Carburetor in the browser: building, producing, waste, an era change and the end."""

import re

from playwright.sync_api import expect

from roadgames.games.carburetor.constants import PLANTS
from tests.browser.games.test_slips import expect_question
from tests.browser.players.carburetor import CarburetorPlayer
from tests.browser.visitor import PHONE

WIDE = {"viewport": {"width": 1280, "height": 800}}


def acts(seat):
    return lambda view: (view["phase"], view["current"]) == ("act", seat)


def open_on_the_plain(table):
    """Seat two people, and return the first, who stands on D8 and is about to act."""
    table.start("Me", "Me")
    first = table.position()["view"]["first"]
    table.place("D8")
    table.place("H13")
    table.click_until(acts(first))
    return first


def test_building_producing_waste_and_an_era_change_by_clicks(visit):
    table = visit(CarburetorPlayer, **WIDE)
    page = table.page
    open_on_the_plain(table)

    expect(table.deed("Coal")).to_contain_text("5 C")
    table.press(table.deed("Fusion"))
    expect(table.alert).to_have_text(re.compile(r"That costs 300\sC.*\(Rule CAR-R2\)"))
    table.press(table.cell("J5"))
    expect(table.alert).to_contain_text("Rule CAR-22")
    table.press("Hint")
    expect(table.page.get_by_text(re.compile(r" to build .* a turn\.$"))).to_be_visible()
    table.confirm(table.deed("Coal"))
    expect(page.locator(".plant[data-on=D8]")).to_be_visible()
    table.walk("E8")
    expect(page.locator(".confirm")).to_contain_text("Refuel")
    assert table.confirm()["fuel"] == {"D8": 1}

    table.click_until(lambda view: view["phase"] == "produce")
    expect(page.locator(".confirm")).to_have_text("Burn all: +5 C")
    table.press(table.cell("D8"))
    table.press(table.cell("P3"))
    expect(table.alert).to_contain_text("Rule CAR-20")
    table.press(table.cell("E8"))
    assert table.confirm()["burns"] == [{"plant": "D8", "waste": "E8"}]
    expect(page.locator(".waste[data-on=E8]")).to_be_visible()
    expect(page.locator(".ledger details").first).to_contain_text("Income from coal+5 C")
    expect(page.locator(".history")).to_contain_text("Waste goes to E8.")
    table.confirm(table.deed("Clean"))
    expect(page.locator(".waste")).to_have_count(0)

    # The era card may be the first or the last of the deck.
    era = table.position()["view"]["era"]
    table.hurry_until(lambda view: view["era"] > era, lambda now: now["choices"]["moves"][0])
    before = table.position()["view"]
    expect(table.prompt).to_contain_text(f"Era {era + 1}:")
    table.place("P3")
    table.place("O4")
    after, oil = table.position()["view"], table.board["curves"]["oil"]
    assert after["markers"]["oil"] == before["markers"]["oil"] + oil[era] - oil[era - 1]
    expect(page.locator("[data-marker=oil] b")).to_have_text(f"{max(after['markers']['oil'], 0)} C")
    crews = sum(len(player["prospectors"]) for player in after["players"])
    expect(page.locator(".prospector")).to_have_count(crews)


def test_a_phone_plays_by_touch_and_keyboard_and_shows_the_end(visit):
    table = visit(CarburetorPlayer, **PHONE)
    first = open_on_the_plain(table)
    expect(table.page.locator(".confirm")).to_be_in_viewport()
    assert table.page.evaluate("document.documentElement.scrollWidth") == 390
    table.cell("D9").press("Enter")
    with table.page.expect_response(re.compile("/moves$")) as reply:
        table.cell("D9").press("Enter")
    assert reply.value.json()["view"]["players"][first]["prospectors"][0] == "D9"

    def one_sided(position):
        """The first player builds one coal plant and runs it, which soon makes a monopoly."""
        view, choices = position["view"], position["choices"]
        builds = [o["action"] for o in choices["offers"] if o["action"].get("kind") == "coal"]
        if view["current"] == first and builds:
            return {"type": "act", "actions": builds[:1]}
        return choices["moves"][0]

    [winner, *_] = table.hurry_until(lambda view: False, one_sided)["result"]["winners"]
    expect(table.page.locator(".ranking li").first).to_contain_text(["Red", "Blue"][winner])
    expect(table.button("Play again")).to_be_visible()


def test_a_prospector_is_placed_on_a_terrorist_after_a_warning_and_is_taken(visit):
    table = visit(CarburetorPlayer, **WIDE)
    open_on_the_plain(table)
    view = table.hurry_until(
        lambda view: view["phase"] == "era" and view["terrorists"],
        lambda now: now["choices"]["moves"][0],
    )["view"]
    seat, cell = view["placing"][0], view["terrorists"][0]
    table.press(table.cell(cell))
    expect_question(table, table.page.locator(".confirm"), f"{cell} will take your prospector")
    table.confirm()
    expect(table.page.locator(".history")).to_contain_text(f"A terrorist on {cell} holds 1")
    assert table.position()["view"]["players"][seat]["held"] == view["players"][seat]["held"] + 1


def test_the_rules_page_has_every_rule_in_both_languages(visit, live_server):
    numbers = {f"CAR-{n}" for n in range(1, 40)} | {f"CAR-R{n}" for n in range(1, 15)}
    for locale in ("en-GB", "fr-FR"):
        page = visit(link=f"{live_server.url}/#/rules/carburetor", locale=locale).page
        expect(page.locator(".plant-table tbody tr")).to_have_count(7)
        assert numbers <= set(page.locator(".rules .origin").all_inner_texts())
    shown = page.locator(".plant-table td:nth-child(3)").all_inner_texts()
    assert shown == [f"{p.build} / {p.demolish}" for p in PLANTS.values()]
