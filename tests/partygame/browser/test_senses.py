"""Sound, vibration, and the drama of a shown card and of the finale."""

from playwright.sync_api import expect

from tests.partygame.browser.screens import heading, set_hidden, stop_timers, waiting
from tests.partygame.rooms import act, mid_challenge, store
from tests.partygame.table import in_play
from tests.support.browsers import button

SPY = """
    window.calls = [];
    OscillatorNode.prototype.start = () => calls.push("note");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => calls.push("vibrate");
    navigator.wakeLock.request = async () => calls.push("awake");
"""


def count(page, call):
    return page.evaluate("calls").count(call)


def test_the_tv_sounds_once_an_event_never_on_a_reconnect_and_not_when_muted(tv):
    party = store(in_play())
    page = tv(party, script=SPY)
    heading(page).click()

    def notes_after(name, action, text, **fields):
        before = count(page, "note")
        act(party, name, action, **fields)
        if page.evaluate("document.hidden"):
            set_hidden(page, False)
        expect(page.locator("#room")).to_contain_text(text)
        return count(page, "note") - before

    assert notes_after("Ann", "turn", "Card 2") == 2
    assert notes_after("Ann", "lock", "Locked", locked="on") == 0
    set_hidden(page, True)
    assert notes_after("Ann", "turn", "Card 3") == 0
    assert notes_after("Bob", "give", "Bob gives Cat", seat="Cat") == 2
    with page.expect_response("**/switch/"):
        page.get_by_role("switch", name="Mute").click()
    assert notes_after("Cat", "accept", "Cat drinks 1") == 0
    page.reload()
    expect(page.get_by_role("switch", name="Mute")).to_be_checked()


def test_a_phone_stays_awake_and_vibrates_once_when_it_must_answer(phone):
    party = store(in_play())
    bob = phone(party, "Bob", script=SPY)
    button(bob, "Give drinks to Cat").tap()
    expect(waiting(bob)).to_contain_text("Waiting for Cat")
    assert count(bob, "vibrate") == 0
    act(party, "Cat", "challenge")
    expect(button(bob, "Show card 1")).to_be_visible()
    act(party, "Cat", "give", seat="Ann")
    expect(waiting(bob)).to_contain_text("1 more in line")
    assert count(bob, "vibrate") == 1
    assert count(bob, "awake")


def test_a_shown_card_takes_over_the_tv_for_a_moment(tv):
    party = store(mid_challenge())
    page = tv(party)
    act(party, "Bob", "show", slot=0)
    expect(page.locator("#reveal")).to_contain_text("Caught!Bob drinks 2")
    expect(page.locator("#reveal")).to_be_empty()


def test_the_finale_unmasks_each_bluff_can_be_skipped_for_all_and_is_not_replayed(phone, tv):
    table = in_play()
    for giver in ("Bob", "Cat"):
        table.give(giver, "Ann")
        table.tap("Ann", "accept")
    party = store(table)
    ann, page = phone(party, "Ann", clock=True), tv(party, clock=True)
    for screen in (ann, page):
        expect(screen.locator("#live:not(.htmx-request)")).to_be_attached()
        stop_timers(screen)
    act(party, "Ann", "finish", early="on")
    unmasking = page.locator("#unmasking")
    expect(unmasking).to_contain_text("2 bluffs got away")
    for told in ("Bob fooled Ann", "Cat fooled Ann"):
        page.clock.run_for(3400)
        expect(unmasking).to_contain_text(told)
    button(ann, "Skip").press("Enter")
    expect(unmasking).to_be_hidden()
    page.emulate_media(reduced_motion="no-preference")
    page.reload()
    expect(unmasking).to_be_hidden()
    assert page.evaluate("document.getAnimations().filter(a => a.playState == 'running')") == []
