import re
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.auth.models import Group, User
from playwright.sync_api import expect

from leaderboard.models import Result
from solitaire.models import Game
from tests.pyramidsite.browser.audit import STICKING_OUT
from tests.support.browsers import PHONE, button
from tests.support.reference import WINNING_LINES
from tests.support.scores import score
from tests.support.table import card, open_game, play

FAMILIES = "👨\u200d👩\u200d👧\u200d👦" * 12
WITHOUT = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard;"
ALL_SHOW = """(elements) => elements.length > 0 && elements.every((element) => {
    const { x, y, width, bottom } = element.getBoundingClientRect();
    const onTop = (height) => element.contains(document.elementFromPoint(x + width / 2, height));
    return onTop(y + 2) && onTop(bottom - 2);
})"""


def win(page, site):
    """Makes the last move of a game that has taken a minute."""
    *earlier, last = WINNING_LINES[1]
    game = open_game(page, site, 1, earlier)
    Game.objects.filter(id=game.id).update(elapsed="0:01:00")
    play(page, [last])
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    return game


def nickname(page):
    return page.get_by_label("Nickname", exact=True)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375)])
def test_a_win_is_submitted_on_a_small_screen(new_page, site, width, height):
    page = new_page(PHONE, viewport={"width": width, "height": height})
    game, controls = (
        win(page, site),
        # On a short screen the offers of races and clubs go last, a scroll away.
        page.locator("#won :is(h2, button, a, .field, .error):not(.company *):visible"),
    )
    nickname(page).fill("much too long a name")
    button(page, "Submit").tap()
    expect(page.locator("#won .error")).to_contain_text("12 characters at most")
    expect(nickname(page)).to_have_value("much too long a name")
    expect(nickname(page)).to_be_focused()
    assert controls.evaluate_all(ALL_SHOW)
    nickname(page).clear()
    page.keyboard.insert_text(FAMILIES)
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="Your places")).to_be_focused()
    assert controls.evaluate_all(ALL_SHOW)
    assert Result.objects.of(game.player).get().nickname == FAMILIES
    page.get_by_role("link", name="this deal").tap()
    expect(page.locator("tr.own")).to_contain_text(FAMILIES)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_share_works_with_no_share_sheet_and_no_clipboard(page, new_page, site):
    page.add_init_script(WITHOUT)
    win(page, site)
    page.context.set_offline(True)
    button(page, "Share").tap()
    expect(page.locator("#notice")).to_contain_text("tap Share again")
    page.context.set_offline(False)
    button(page, "Share").tap()
    text = page.get_by_label("Text to share")
    expect(text).to_be_focused()
    selected = text.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
    friend = new_page()
    friend.goto(selected.split()[-1])
    preview = friend.locator('[property="og:title"]')
    expect(preview).to_have_attribute("content", re.compile("won deal 1 in 1:"))
    friend.get_by_role("link", name="Play this deal").tap()
    expect(friend.get_by_text("Time to beat: 1:")).to_be_visible()
    expect(button(friend, "START")).to_be_visible()


def test_share_prefers_the_share_sheet_and_then_the_clipboard(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    win(page, site)
    page.evaluate("() => { navigator.share = async ({ text }) => { window.sheet = text; }; }")
    button(page, "Share").tap()
    page.evaluate("navigator.share = undefined")
    button(page, "Share").tap()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert site.url in page.evaluate("window.sheet")
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("window.sheet")


def test_a_refused_share_says_why_and_offers_no_link(page, site):
    page.add_init_script(WITHOUT)
    win(page, site)
    page.context.clear_cookies(name="csrftoken")
    button(page, "Share").tap()
    expect(page.locator("#notice")).to_contain_text("This page has expired")
    expect(page.get_by_label("Text to share")).to_be_hidden()


def test_submit_share_and_the_replay_work_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    win(page, site)
    for typed in ("much too long a name", "Sam"):
        nickname(page).fill(typed)
        with page.expect_navigation():
            button(page, "Submit").tap()
    button(page, "Share").tap()
    expect(page.get_by_label("Copy this to share")).to_have_value(re.compile(re.escape(site.url)))
    page.get_by_role("link", name="Watch the replay").tap()
    button(page, "Next").tap()
    expect(page.get_by_text("Move 1 of 55")).to_be_visible()


def test_the_replay_loses_no_quick_tap_and_plays_to_the_end(page, site):
    page.goto(f"{score('Sam').get_absolute_url()}?move=0")
    expect(button(page, "Play")).to_be_visible()
    button(page, "Next").evaluate("(next) => { for (let n = 0; n < 5; n++) next.click(); }")
    expect(page.get_by_text("Move 5 of 55")).to_be_visible()
    expect(card(page, "AS")).to_have_count(0)
    page.get_by_role("slider").fill("54")
    button(page, "Play").tap()
    expect(page.get_by_text("Move 55 of 55")).to_be_visible()
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_win_screen_a_board_or_a_replay(new_page, site, theme):
    page = new_page(color_scheme=theme)
    player = win(page, site).player
    found = [Axe().run(page)]
    for url in ("/leaderboard/", f"{score('Sam', player=player).get_absolute_url()}?move=3"):
        page.goto(url)
        found.append(Axe().run(page))
    assert [each.generate_report() for each in found if each.violations_count] == []


def test_a_playing_replay_stops_at_a_cut_and_for_good_once_its_result_has_gone(page, site):
    result = score("Sam")
    page.goto(f"{result.get_absolute_url()}?move=4")
    page.context.set_offline(True)
    button(page, "Play").tap()
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    expect(button(page, "Play")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_value("4")
    page.context.set_offline(False)
    button(page, "Play").press("Enter")
    expect(page.get_by_role("slider")).not_to_have_value(re.compile("^[45]$"))
    result.delete()
    expect(page.locator("#notice")).to_contain_text("no such result")
    expect(button(page, "Play")).to_be_disabled()
    shown = page.get_by_role("slider").input_value()
    expect(page.get_by_text(f"Move {shown} of 55")).to_be_visible()


def test_the_all_time_board_fits_a_phone_with_large_text(new_page, site):
    result, page = score("WWWWWWWWWWWW", 12), new_page({"viewport": {"width": 320, "height": 568}})
    Result.objects.filter(id=result.id).update(deal=99999, moves=155)
    page.goto("/leaderboard/")
    for width, size in product((320, 390), ("115%", "130%", "150%", "200%")):
        page.set_viewport_size({"width": width, "height": 568})
        page.evaluate("(size) => document.documentElement.style.fontSize = size", size)
        assert page.evaluate(STICKING_OUT) is None, (width, size)
    result.delete()


def test_a_reported_name_is_hidden_by_a_moderator(new_page, site):
    result, visitor, page = score("Reported"), new_page(), new_page()
    visitor.goto(result.get_absolute_url())
    button(visitor, "Report this name").tap()
    expect(visitor.get_by_text("A moderator will look")).to_be_visible()
    user = User.objects.create_user(result.id, password="a long phrase", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto("/admin/leaderboard/queuedscore/")
    page.get_by_label("Username").fill(result.id)
    page.get_by_label("Password").fill("a long phrase")
    button(page, "Log in").click()
    case = page.locator(f'[aria-labelledby="name-{result.id}"]')
    button(case, "Hide the name").tap()
    expect(page.get_by_text("Hid the name on 1 score.")).to_be_visible()
    visitor.reload()
    expect(visitor.get_by_role("heading", name="A player won deal 1")).to_be_visible()
    assert errors == []
