import re
from collections import Counter

from playwright.sync_api import expect

from partygame.models import Party
from tests.partygame.browser.conftest import TV
from tests.partygame.browser.screens import heading, join, look, total, waiting
from tests.partygame.rooms import store
from tests.partygame.table import in_play
from tests.support.browsers import button
from tests.support.servers import wait_until

WORTH = [1] * 5 + [2] * 4 + [3] * 3 + [4] * 2 + [5]


def host_a_game(page):
    page.goto("/party/")
    button(page, "Host a game").click()
    return page.locator("[data-room-code]").get_attribute("data-room-code")


def tap_and_see_the_answer(page, control):
    with page.expect_response("**/tap/") as answer:
        control.tap()
    version = int(answer.value.headers["party-version"])
    wait_until(lambda: int(page.locator("#room").get_attribute("data-version")) >= version)


def answer_the_bots(page):
    """Settle every claim. Taps wait until no bot is about to move and change the buttons."""
    answer = page.get_by_role("button", name=re.compile("^(Accept|Show card 1)$"))
    while True:
        expect(page.locator("#room:not([data-changes-in])")).to_be_attached()
        if not answer.count():
            return
        tap_and_see_the_answer(page, answer)


def test_a_host_a_tv_and_three_phones_play_all_fifteen_cards_and_a_rematch(new_page):
    host, tv = new_page(TV), new_page(TV)
    phones = {name: new_page() for name in ("Ann", "Bob", "🦊")}
    errors = []
    for page in (host, tv, *phones.values()):
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    code = host_a_game(host)
    tv.goto(f"/party/{code}/tv/")
    expect(tv.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    for name, phone in phones.items():
        phone.goto("/party/")
        phone.get_by_label("Room code").fill(code.lower())
        join(phone, name)
    expect(tv.get_by_role("heading", name="3 players")).to_be_visible()
    button(host, "Start game").click()
    hands = {name: look(phone) for name, phone in phones.items()}
    # The TV must have drawn the deal and the looks, or it would have had nothing to give away.
    version = Party.objects.get(code=code).version
    expect(tv.locator("#room")).to_have_attribute("data-version", str(version))
    expect(tv.locator("[data-card]")).to_have_count(0)

    names, owed = list(phones), Counter()
    for turn, worth in enumerate(WORTH):
        button(host, "Turn next card").click()
        expect(heading(tv)).to_have_text(f"Card {turn + 1} of 15")
        rank = tv.locator("[data-slot][data-current]").get_attribute("data-card")[0]
        giver, target = names[turn % 3], names[(turn + 1) % 3]
        expect(heading(phones[giver])).to_contain_text(f"Card {turn + 1} of 15")
        button(phones[giver], f"Give drinks to {target}").tap()
        if turn % 4:
            button(phones[target], "Accept").tap()
            drinker, drinks = target, worth
        else:
            ranks = [card[0] for card in hands[giver]]
            slot = ranks.index(rank) if rank in ranks else 0
            button(phones[target], "Challenge").tap()
            button(phones[giver], f"Show card {slot + 1}").tap()
            button(phones[giver], "Look at my new card").tap()
            new = phones[giver].locator(f'[data-hand="{slot + 1}"][data-card]')
            hands[giver][slot] = new.get_attribute("data-card")
            drinker, drinks = (target if rank in ranks else giver), 2 * worth
        owed[drinker] += drinks
        expect(total(tv, drinker)).to_have_text(str(owed[drinker]))
        expect(waiting(host)).to_contain_text("Waiting for the host")

    button(host, "Recall quiz").click()
    for slot, card in enumerate(hands["Bob"], 1):
        phones["Bob"].get_by_label(f"Card {slot}", exact=True).select_option(card[0])
    button(phones["Ann"], "Send my answers").tap()
    expect(waiting(phones["Bob"])).to_contain_text("Waiting for Bob and 🦊")
    button(phones["Bob"], "Send my answers").tap()
    expect(waiting(host)).to_contain_text("Waiting for 🦊")
    button(host, "Finish game").click()
    expect(tv.locator(".honours")).to_contain_text("Best memory Bob 4 right in the quiz")
    shown = tv.eval_on_selector_all(".hands [data-card]", "all => all.map(c => c.dataset.card)")
    assert shown == [card for cards in hands.values() for card in cards]

    button(host, "Rematch").click()
    for name, phone in phones.items():
        expect(total(tv, name)).to_have_text("0")
        expect(button(phone, "Look at my cards")).to_be_visible()
    assert errors == []


def test_one_person_sets_house_rules_and_plays_a_game_with_bots(new_page):
    page = new_page()
    code = host_a_game(page)
    join(page, "Ann")
    for players in (2, 3):
        button(page, "Add a practice bot").tap()
        expect(page.get_by_role("heading", name=f"{players} players")).to_be_visible()
    page.get_by_role("switch", name="Jokers").tap()
    button(page, "Two decks").tap()
    expect(page.locator("#players")).to_contain_text("Two decks, 81 spare cards · Jokers")
    button(page, "Start game").tap()
    look(page)
    for turn in range(len(WORTH)):
        tap_and_see_the_answer(page, button(page, "Turn next card"))
        answer_the_bots(page)
        if turn == 0:
            tap_and_see_the_answer(page, button(page, "Give drinks to Cleo"))
            answer_the_bots(page)
            expect(page.locator("#cannot-give")).to_be_visible()
    button(page, "Finish game").tap()
    expect(heading(page)).to_contain_text("Game over")
    button(page, "Totals").tap()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("Cleo accepted from Ann|Ann proved it|Cleo caught Ann")
    )
    expect(page.locator(".hands [data-card]")).to_have_count(12)
    assert all(hand.has_looked for hand in Party.objects.get(code=code).room.game.hands)


def test_a_claim_can_be_made_without_javascript(phone):
    page = phone(store(in_play()), "Bob", java_script_enabled=False)
    button(page, "Give drinks to Cat").press("Enter")
    expect(waiting(page)).to_contain_text("Waiting for Cat to answer")
