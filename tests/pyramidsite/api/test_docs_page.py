from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, button


def test_a_route_can_be_tried_without_an_error_or_another_origin(new_page, site):
    page, errors, asked = new_page(DESKTOP), [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/docs/")
    route = page.get_by_text("Start a game", exact=True)
    expect(route).to_be_visible()
    assert Axe().run(page).generate_snapshot() == ""
    button(page, "Authorize").click()
    button(page, "Close").last.click()
    route.click()
    button(page, "Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"token"')
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert errors == []
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
