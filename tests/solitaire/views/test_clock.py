from datetime import UTC, datetime, timedelta

import pytest

from solitaire.rules.clock import minutes_and_seconds
from tests.support.games import game_after, stat, states, tap, taps_for
from tests.support.reference import WINNING_LINES


@pytest.fixture(autouse=True)
def wait(time_machine):
    time_machine.move_to(datetime(2026, 3, 1, 12, tzinfo=UTC), tick=False)
    return lambda **time: time_machine.shift(timedelta(**time))


def test_an_hours_pause_does_not_count(client, game, wait):
    wait(seconds=20)
    tap(client, game, "pause")
    wait(hours=1)
    tap(client, game, "resume")
    wait(seconds=10)
    assert stat(tap(client, game, "stock"), "time") == "0:30"


def test_a_paused_board_holds_no_card_and_keeps_its_version(client, game):
    tap(client, game, "stock")
    board = tap(client, game, "pause")
    assert "data-card" not in board.text
    page = client.get(game.get_absolute_url())
    assert (page.status_code, "data-card" in page.text) == (200, False)
    assert (game.version, stat(board, "left")) == (1, "28")


def test_any_move_resumes_the_clock(client, game, wait):
    tap(client, game, "pause")
    assert states(tap(client, game, "stock"))
    wait(seconds=7)
    assert stat(tap(client, game), "time") == "0:07"


def test_a_silence_counts_for_five_minutes_and_then_is_a_pause(client, game, wait):
    wait(hours=9)
    page = client.get(game.get_absolute_url())
    assert stat(page, "time") == "5:00"
    assert "Resume" in page.text
    assert stat(tap(client, game, "resume"), "time") == "5:00"


def test_a_page_that_leaves_stops_the_clock_whatever_version_it_saw(client, game):
    tap(client, game, "stock")
    tap(client, game, "leave", version=0)
    assert game.running_since is None


def test_a_late_pause_from_an_earlier_page_load_is_ignored(client, game):
    earlier = game.stint
    client.get(game.get_absolute_url())
    tap(client, game, "leave", stint=earlier)
    assert game.running_since


def test_a_late_pause_from_before_a_resume_is_ignored(client, game):
    earlier = game.stint
    tap(client, game, "leave", "resume")
    tap(client, game, "leave", stint=earlier)
    assert game.running_since


def test_undo_never_winds_the_clock_back(client, game, wait):
    wait(seconds=12)
    assert stat(tap(client, game, "stock", "undo"), "time") == "0:12"


def test_after_a_win_the_time_never_changes(client, player, wait):
    *earlier, _ = WINNING_LINES[1]
    game = game_after(player, 1, earlier)
    wait(seconds=95)
    tap(client, game, *taps_for(1, WINNING_LINES[1])[len(taps_for(1, earlier)) :])
    for later in ("resume", "stock", "pause", "hint", "undo"):
        wait(minutes=1)
        assert stat(tap(client, game, later), "time") == "1:35"
    assert stat(client.get(game.get_absolute_url()), "time") == "1:35"


@pytest.mark.parametrize(("seconds", "shown"), [(7.9, "0:07"), (754, "12:34"), (3723, "1:02:03")])
def test_a_time_is_shown_in_whole_seconds(seconds, shown):
    assert minutes_and_seconds(timedelta(seconds=seconds)) == shown
