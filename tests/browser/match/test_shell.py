"""The page round the game: curtain, resuming, languages and failures."""

import math
import re

from playwright.sync_api import expect

from roadgames.games.registry import GAMES
from tests.browser.players.espion import EspionPlayer
from tests.browser.visitor import PHONE


def test_the_curtain_keeps_the_spys_secrets_on_a_shared_screen(visit):
    table = visit(EspionPlayer)
    page = table.page
    table.set_up("Me", "Me")

    def look_as_hunter():
        expect(page.get_by_role("heading")).to_have_text("Hunter, your turn")
        expect(page.locator("canvas, .history")).to_have_count(0)
        table.press("Show my turn")
        table.await_turn()
        expect(page.locator(".history")).to_contain_text("gone into hiding")
        expect(page.locator("body")).not_to_contain_text(hideout)
        expect(page.locator(".trail")).to_have_count(0)
        return table.pixel((0, 0)), table.pixel((10, 0))

    table.press("Show my turn")
    table.await_turn()
    # The map describes its middle by the nearest name, which is no secret.
    start = max(table.board["starts"], key=lambda point: math.hypot(*table.point(point)))
    hideout = table.place_name(start)
    table.drag_map((0, 0), table.point(start))
    table.hide(start)
    camera = look_as_hunter()
    page.reload()
    assert look_as_hunter() == camera

    table.draw_circle((0, 25), 30)
    table.confirm()
    table.confirm()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Spy, your turn")
    expect(page.locator("body")).not_to_contain_text(hideout)
    table.press("Show my turn")
    expect(page.locator(".history")).to_contain_text(hideout)


def test_a_match_resumes_from_the_home_page(visit):
    hunter = visit(EspionPlayer)
    hunter.press("Play")
    hunter.play(hunter.await_turn())
    hunter.page.get_by_role("link", name="roadgames").click()
    hunter.page.reload()
    hunter.page.get_by_role("link", name=re.compile("Hunter.*Your turn")).click()
    expect(hunter.prompt).to_contain_text(re.compile("he is (in there|elsewhere)"))


def test_each_board_on_offer_shows_its_rating_and_can_be_chosen(visit):
    player = visit(EspionPlayer)
    fit = player.api("/regions/liechtenstein")["fit"]["espion"]
    expect(player.page.locator(".tile .grade")).to_have_text(
        [re.compile(each["rating"], re.IGNORECASE) for each in (fit, *fit["presets"].values())]
    )
    player.set_up(board="Longer game")
    expect(player.page.locator(".departures")).to_contain_text("must average at least 18\u00a0mm")


def test_the_page_follows_the_browsers_language_until_told_otherwise(visit):
    hunter = visit(EspionPlayer, locale="fr-FR")
    hunter.press("Jouer")
    hunter.play(hunter.await_turn())
    expect(hunter.prompt).to_contain_text(re.compile("il (y est|est ailleurs)"))
    expect(hunter.page.locator(".history")).to_contain_text("L’espion s’est caché.")
    expect(hunter.page.locator("html")).to_have_attribute("lang", "fr")

    hunter.speak("en")
    expect(hunter.prompt).to_contain_text(re.compile("he is (in there|elsewhere)"))
    hunter.page.reload()
    expect(hunter.page.locator(".history")).to_contain_text("The spy has gone into hiding.")


def test_every_game_and_its_title_fit_a_phone(visit):
    phone = visit(**PHONE)
    shelf = phone.page.get_by_role("navigation").get_by_role("button")
    expect(shelf).to_have_count(len(GAMES))
    for game in shelf.all():
        expect(game).to_be_in_viewport(ratio=0.99)
        phone.press(game)
        title = phone.page.locator(".jacket h1")
        expect(title).to_have_text(game.locator("strong").inner_text())
        for text in (title, game, phone.page.locator(".jacket"), phone.page.locator("html")):
            assert text.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_a_link_to_no_match_says_so(visit, live_server):
    visitor = visit(link=f"{live_server.url}/#/match/nothing")
    expect(visitor.alert).to_have_text("There is no such match on this server.")


def test_a_browser_without_webgl_is_told_what_is_wrong(visit):
    visitor = visit()
    visitor.page.evaluate("() => { HTMLCanvasElement.prototype.getContext = () => null; }")
    visitor.press("Play")
    expect(visitor.alert).to_contain_text("needs WebGL 2")
