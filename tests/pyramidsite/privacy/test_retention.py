from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from pyramidsite.models import Device, PlayerLink, RememberedPlayer
from pyramidsite.privacy import personal_data
from solitaire.models import Game
from solitaire.services import retention
from tests.support.games import game_after
from tests.support.scores import score

pytestmark = pytest.mark.django_db


@pytest.fixture
def games_after(time_machine):
    """Moves to that many days from the test's start, prunes, and counts the games left."""
    start = timezone.now()

    def prune(days):
        time_machine.move_to(start + timedelta(days=days))
        call_command("prune", verbosity=0)
        return Game.objects.count()

    return prune


def test_games_go_thirty_days_after_the_last_was_played(games_after):
    game_after(uuid4(), 1)
    assert [games_after(29.9), games_after(30.1)] == [1, 0]


def test_a_player_who_keeps_playing_keeps_every_game(games_after, player):
    game_after(player, 1)
    games_after(29)
    game_after(player, 2)
    assert [games_after(58), games_after(60)] == [2, 0]


def test_a_player_who_accepted_keeps_their_games_for_a_year(games_after, player, choose):
    game_after(player, 1)
    game_after(uuid4(), 1)
    game_after(None, 1)
    choose("all")
    assert [games_after(31), games_after(364), games_after(366)] == [1, 1, 0]
    assert not RememberedPlayer.objects.exists()


def test_the_year_runs_from_the_last_day_of_play(games_after, client, choose):
    choose("all")
    for day in (0, 300):
        games_after(day)
        client.post("/solitaire/start/", {"pick": "new"})
    assert [games_after(664), games_after(666)] == [2, 0]


def test_withdrawing_consent_brings_back_the_thirty_days(games_after, player, choose):
    game_after(player, 1)
    choose("all")
    choose("necessary")
    assert games_after(31) == 0


def test_each_api_game_lapses_by_itself(games_after):
    game_after(None, 1)
    games_after(20)
    game_after(None, 2)
    assert [games_after(31), games_after(51)] == [1, 0]


def test_a_score_and_its_replay_outlive_their_game(games_after, client):
    result = score("Sam")
    assert games_after(31) == 0
    assert 'id="replay"' in client.get(result.get_absolute_url(), {"move": 3}).text


def test_prune_works_through_several_batches_and_says_what_it_did(time_machine, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    for deal in range(1, 6):
        game_after(uuid4(), deal)
    time_machine.move_to(timezone.now() + timedelta(days=31))
    call_command("prune", stdout=(output := StringIO()))
    assert "Deleted solitaire games: 5" in output.getvalue()


def test_ten_times_the_games_is_ten_times_the_rows_read_by_prune():
    def rows_read():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables"
                " WHERE relname = 'solitaire_game'"
            )
            return cursor.fetchone()[0]

    def cost(games):
        long_ago = dict.fromkeys(("started_at", "played_at"), timezone.now() - timedelta(days=31))
        game = {"player": uuid4(), "deal": 1, "stored_position": {}, **long_ago}
        Game.objects.bulk_create(Game(**game) for _ in range(games))
        before = rows_read()
        assert retention.prune() == games
        return rows_read() - before

    small, large = cost(200), cost(2000)
    assert 0 < large <= 15 * small


def test_a_recovery_link_keeps_games_for_a_year_after_the_last(games_after, client, player):
    client.post("/me/recovery/")
    games_after(200)
    client.post("/solitaire/start/", {"pick": "new"})
    assert (games_after(564), PlayerLink.objects.count()) == (1, 1)
    assert (games_after(569), PlayerLink.objects.count(), Device.objects.count()) == (0, 0, 0)


def test_a_device_link_keeps_nothing_and_soon_goes(games_after, client, player):
    game_after(player, 1)
    client.post("/me/link/")
    assert (games_after(31), PlayerLink.objects.count()) == (0, 0)


def test_a_merged_player_is_kept_for_as_long_as_either_was(games_after, player, choose):
    choose("all")
    game_after(other := uuid4(), 1)
    personal_data.merge(player, into=other)
    assert [games_after(364), games_after(366)] == [1, 0]
