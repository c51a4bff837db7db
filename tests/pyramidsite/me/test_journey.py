from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, button
from tests.support.table import expect_stat, open_game, slot


def test_a_phone_links_a_laptop_hands_it_a_game_and_forgets_it(new_page, site):
    phone, laptop = new_page(), new_page(DESKTOP)
    open_game(phone, site, 1, "draw")
    phone.goto("/faq/")
    phone.get_by_role("link", name="You", exact=True).tap()
    button(phone, "Link another device").tap()
    laptop.goto(phone.locator("[data-link]").get_attribute("data-link"))
    button(laptop, "Link this device").click()
    expect(laptop.get_by_text("This device is linked")).to_be_visible()

    game = laptop.goto("/solitaire/").url
    if button(laptop, "Resume").is_visible():
        button(laptop, "Resume").click()
    slot(laptop, "stock").click()
    expect_stat(laptop, "moves", 2)

    phone.get_by_role("link", name="Forget other devices").tap()
    button(phone, "Forget other devices").tap()
    expect(phone.get_by_text("No other browser or link")).to_be_visible()
    assert (laptop.goto(game).status, phone.goto(game).status) == (404, 200)
