from playwright.sync_api import expect

from solitaire.deals import shuffled
from solitaire.models import Game
from tests.support.browsers import button
from tests.support.games import taps_for
from tests.support.reference import line
from tests.support.table import (
    card,
    expect_stat,
    open_game,
    saved_moves,
    slot,
    slow_network,
    start,
    tap_blindly,
)


def test_24_quick_taps_on_a_slow_network_are_24_draws_in_order(page):
    game = start(page, 1)
    slow_network(page, latency_ms=400)
    tap_blindly(page, ["stock"] * 24, apart_ms=80)
    expect_stat(page, "moves", 24)
    assert Game.objects.get(id=game.id).position.waste == shuffled(1)[28:]


def test_quick_matches_on_a_slow_network_all_land(page):
    moves = "AS+QH 3C+TS " + "draw " * 9 + "5C+8H"
    game = start(page, 1)
    slow_network(page, latency_ms=400)
    tap_blindly(page, taps_for(1, line(moves)), apart_ms=80)
    expect_stat(page, "moves", 12)
    assert saved_moves(game) == moves.split()


def test_the_board_needs_no_file_that_the_start_page_has_not_fetched(page):
    fetched = "performance.getEntriesByType('resource').map((file) => file.name)"
    page.goto("/solitaire/deal/1/", wait_until="networkidle")
    before = set(page.evaluate(fetched))
    with page.expect_navigation():
        button(page, "START").tap()
    needed = {url for url in page.evaluate(fetched) if url.endswith((".js", ".css"))}
    assert needed
    assert needed <= before


def test_a_tap_shows_before_the_server_has_answered(page):
    start(page, 1)
    page.route("**/tap/", lambda route: None)
    card(page, "QH").tap()
    expect(card(page, "AS")).to_have_attribute("data-state", "partner")
    card(page, "AS").tap()
    expect(card(page, "QH")).to_have_count(0)


def test_a_request_whose_answer_is_lost_is_retried_and_applies_once(page):
    def lose_the_answer(route):
        lost.append(route.fetch().status)
        route.abort()

    game, lost = start(page, 1), []
    page.route("**/tap/", lose_the_answer, times=1)
    tap_blindly(page, ["stock", "21", "27"], apart_ms=0)
    expect_stat(page, "left", 26)
    assert lost == [200]
    assert saved_moves(game) == ["draw", "AS+QH"]


def test_when_the_network_drops_the_page_says_so_and_carries_on(page):
    game = start(page, 1)
    page.context.set_offline(True)
    tap_blindly(page, ["21", "27", "stock"], apart_ms=0)
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect_stat(page, "moves", 2)
    expect(page.get_by_role("alert")).to_be_empty()
    assert saved_moves(game) == ["AS+QH", "draw"]


def test_a_refused_tap_is_taken_back_and_said_so_until_a_tap_gets_through(page):
    start(page, 1)
    page.route("**/tap/", lambda route: route.fulfill(status=400), times=1)
    slot(page, "stock").tap()
    expect(page.get_by_role("alert")).to_contain_text("400")
    expect_stat(page, "moves", 0)
    slot(page, "stock").tap()
    expect_stat(page, "moves", 1)
    expect(page.locator("#notice")).to_be_empty()


def test_a_stale_second_tab_cannot_overwrite_newer_moves(page):
    game = start(page, 1)
    second = page.context.new_page()
    second.goto(page.url)
    tap_blindly(page, ["stock", "stock"], apart_ms=0)
    expect_stat(page, "moves", 2)
    card(second, "AS").tap()
    expect(second.get_by_text("moved on in another tab")).to_be_visible()
    expect_stat(second, "moves", 2)
    assert saved_moves(game) == ["draw", "draw"]


def test_new_deal_tapped_by_mistake_loses_not_even_the_taps_in_flight(page):
    start(page, 1)
    slow_network(page, latency_ms=300)
    tap_blindly(page, ["stock"] * 3, apart_ms=0)
    with page.expect_navigation():
        button(page, "New deal").tap()
    page.goto("/solitaire/deal/1/")
    button(page, "Resume").tap()
    expect(slot(page, "waste")).to_have_attribute("data-card", shuffled(1)[30])


def test_a_restarted_server_brings_back_the_board_the_history_and_the_hints(page, own_site):
    open_game(page, own_site, 1, "AS+QH draw")
    button(page, "Hint").tap()
    expect(button(page, "Hint")).to_contain_text("4")
    own_site.stop()
    own_site.start()
    page.reload()
    expect(button(page, "Hint")).to_contain_text("4")
    button(page, "Undo").tap()
    button(page, "Undo").tap()
    expect(card(page, "AS")).to_be_visible()
