"""The route explorer."""

from playwright.sync_api import expect

from roadgames.geo import Region


def test_two_clicks_or_two_names_give_a_route_and_its_cost(visit):
    page = visit().page
    page.get_by_role("link", name="Explore routes").click()
    area = page.locator(".region-map")
    expect(area).to_have_attribute("aria-busy", "false")
    box = area.bounding_box()
    for height in (0.3, 0.55):
        page.mouse.click(box["x"] + box["width"] * 0.45, box["y"] + box["height"] * height)
    start, end = page.get_by_label("From", exact=True), page.get_by_label("To", exact=True)
    total = page.locator(".route-total")
    expect(total).to_be_visible()
    region = Region.load("liechtenstein")
    expect(total).to_contain_text(
        f"{region.route(start.input_value(), end.input_value()).points:.0f} points"
    )
    assert len(page.locator(".route-ink .casing").get_attribute("points").split()) > 20

    for field, name in [(start, "balzers"), (end, "Rugel")]:
        field.fill(name)
        field.press("Enter")
    expect(page.locator(".route-refusal")).to_contain_text("Try Ruggell")
    end.fill("Ruggell")
    page.get_by_role("button", name="Shortest").click()
    expect(total).to_contain_text(
        f"{region.route('Balzers', 'Ruggell', weight='length').points:.0f} points"
    )
