"""Sound, vibration, the drama of a shown card, and how every screen fits."""

from playwright.sync_api import expect

from pyramidsite.web import live
from tests.partygame.browser.screens import heading, set_hidden, waiting
from tests.partygame.rooms import act, mid_challenge, store
from tests.partygame.scenes import scenes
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


# What OVERFLOW measures. No scene has them all, but each must turn up in some scene.
PARTS = {
    *(f".tv .{part}" for part in ("heap", "bench", "hands", "invite", "waiting", "drinks")),
    *(".tv-footer", ".phone .hands p"),
}
OVERFLOW = """() => {
    const page = document.documentElement;
    const parts = document.querySelectorAll(".tv :is(.heap, .bench, .hands, .invite, .waiting)");
    const floor = document.querySelector(".tv-footer")?.getBoundingClientRect().top;
    const boxes = [...parts].map((part) => part.getBoundingClientRect());
    const offScreen = boxes.some((box) => box.top < 0 || box.bottom > floor);
    const drinks = document.querySelector(".tv .drinks");
    const clipped = drinks?.scrollHeight > drinks?.clientHeight + 1;
    const names = [...document.querySelectorAll(".phone .hands p")];
    const underCards = names.some((name) => name.scrollWidth > name.clientWidth);
    return offScreen || clipped || underCards || page.scrollWidth > page.clientWidth;
}"""


def test_every_phase_fits_the_tv_and_the_narrowest_phone(phone, tv):
    party = store(in_play())
    narrow = {"viewport": {"width": 320, "height": 568}}
    pages, seen = [phone(party, "Ann", **narrow), tv(party)], set()
    for scene, table in scenes(16):
        party.version += 1
        store(table, party)
        live.announce(party)
        for page in pages:
            expect(page.locator("#room")).to_have_attribute("data-version", str(party.version))
            assert not page.evaluate(OVERFLOW), (scene, page.url)
            seen |= {part for part in PARTS - seen if page.locator(part).count()}
    assert seen == PARTS
