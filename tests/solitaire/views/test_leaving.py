"""Restarting and dismissing games, and forms that come twice."""

from importlib import import_module
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client

from partygame.models import Party
from solitaire.models import Game
from tests.support.games import game_after, tap, words

PAGE = {"csrfmiddlewaretoken": "a" * 64}
ANOTHER_PAGE = {"csrfmiddlewaretoken": "b" * 64}


def test_restart_dismisses_the_attempt_that_it_leaves(client, game):
    tap(client, game, "stock")
    client.post("/solitaire/start/", {"pick": "restart", "deal": 1})
    Game.objects.exclude(id=game.id).update(finished_at=game.started_at)
    assert "START" in client.get("/solitaire/deal/1/").text


def test_the_migration_dismisses_attempts_that_restart_had_left(player):
    games = [game_after(player, deal) for deal in (1, 2, 1)]
    game_after(uuid4(), 2)
    migration = import_module("solitaire.migrations.0003_pauses_and_dismissal")
    with connection.cursor() as cursor:
        cursor.execute(migration.DISMISS_RESTARTED)
    assert list(Game.objects.filter(dismissed=True)) == games[:1]


def test_a_dismissed_game_leaves_the_lists_with_its_clock_stopped(client, game):
    page = client.post(f"/solitaire/{game.id}/dismiss/", follow=True)
    assert "Bring back deal 1" in page.text
    assert str(game.id) not in client.get("/solitaire/stats/").text
    assert "START" in client.get("/solitaire/").text
    assert Game.objects.get().running_since is None


def test_a_dismissed_game_comes_back_when_it_is_resumed(client, game):
    client.post(f"/solitaire/{game.id}/dismiss/")
    tap(client, game, "resume")
    assert client.get("/solitaire/").url == game.get_absolute_url()


def test_only_its_player_can_dismiss_a_game(client):
    theirs = game_after(uuid4(), 1)
    assert client.post(f"/solitaire/{theirs.id}/dismiss/").status_code == 404


@pytest.mark.parametrize("pick", ["new", "restart"])
def test_a_form_sent_twice_deals_once_and_another_page_deals_again(client, game, pick):
    forms = [page | {"pick": pick, "deal": 1} for page in (PAGE, PAGE, ANOTHER_PAGE)]
    first, second, third = (client.post("/solitaire/start/", form).url for form in forms)
    assert game.get_absolute_url() != first == second != third


def test_a_form_deals_again_once_its_game_has_been_played(client, player):
    first = client.post("/solitaire/start/", PAGE | {"pick": "new"}).url
    tap(client, Game.objects.get(), "stock")
    assert client.post("/solitaire/start/", PAGE | {"pick": "new"}).url != first


@pytest.mark.parametrize(("path", "model"), [("/solitaire/start/", Game), ("/party/host/", Party)])
def test_a_form_sent_twice_with_no_cookie_acts_once(path, model):
    answers = [Client().post(path, page | {"pick": "new"}) for page in (PAGE, PAGE, ANOTHER_PAGE)]
    first, second, stranger = (answer.cookies["player"].value for answer in answers)
    assert first == second != stranger
    assert model.objects.count() == 2


@pytest.mark.parametrize(
    ("pasted", "deal"),
    [
        ("https://pyramid.example/solitaire/deal/617/", 617),
        ("Try this: HTTP://Pyramid.example:8000/Solitaire/Deal/617?beat=aB3.", 617),
        ("pyramid.example/leaderboard/?deal=39", 39),
        ("https://pyramid.example/solitaire/daily/?date=2026-12-25", 93826),
    ],
)
def test_a_pasted_link_is_read_as_its_deal(client, time_machine, pasted, deal):
    time_machine.move_to("2027-01-01")
    client.post("/solitaire/start/", {"deal": pasted})
    assert Game.objects.get().deal == deal
    assert f"Deal {deal}" in words(client.get("/leaderboard/", {"deal": pasted}))


def test_a_pasted_link_to_a_result_is_followed(client):
    pasted = "I won in 1:35. https://pyramid.example/results/aB3x/"
    assert client.post("/solitaire/start/", {"deal": pasted}).url == "/results/aB3x/"


@pytest.mark.parametrize(
    "pasted", ["https://pyramid.example/faq/", "1/2", "//[", "/solitaire/deal/0"]
)
def test_any_other_link_gets_the_range(client, pasted):
    assert "from 1 to 99999" in words(client.post("/solitaire/start/", {"deal": pasted}))
