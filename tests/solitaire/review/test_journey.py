from playwright.sync_api import expect

from solitaire.models import Game
from tests.support.browsers import button
from tests.support.reference import LOST_GAMES
from tests.support.table import expect_stat, open_game


def test_from_a_loss_through_its_review_to_a_better_move(page, site):
    open_game(page, site, 2, LOST_GAMES[0]["moves"])
    button(page, "Review").tap()
    told = page.locator(".telling")
    expect(told).to_contain_text("Your move lost the game")
    page.keyboard.press("ArrowLeft")
    expect(told).to_contain_text("Move 21:")
    page.locator(".finish .fatal").tap()
    expect(told).to_contain_text("Move 22:")
    button(page, "Try it from here").tap()
    expect_stat(page, "moves", 21)
    page.keyboard.press("h")
    expect(page.locator("#hints")).to_have_text("4")
    assert Game.objects.get(id=page.url.split("/")[-2]).checked_hint not in ("", "2H+JS")
