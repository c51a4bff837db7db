from uuid import uuid4

import pytest
from django.forms import model_to_dict
from django.test import Client

from solitaire.models import Game
from tests.support.games import HTMX, game_after, tap


@pytest.fixture(autouse=True)
def _nothing_changes(game):
    before = model_to_dict(game)
    yield
    assert model_to_dict(Game.objects.get(id=game.id)) == before


def test_another_players_game_can_be_neither_seen_nor_played(client):
    theirs = game_after(uuid4(), 2)
    seen, played = client.get(theirs.get_absolute_url()), tap(client, theirs, "stock", status=404)
    for response in (seen, played):
        assert response.status_code == 404
        assert "This browser has no such game" in response.text
    assert theirs.moves == []


@pytest.mark.parametrize("forgery", ["{id}", "{id}.2026-12-25:signed", "", ":", "é\\"])
def test_a_forged_cookie_makes_a_stranger(client, game, player, forgery):
    client.cookies["player"] = forgery.format(id=player.hex)
    tap(client, game, "stock", status=404)


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"tap": "stock"},
        {"tap": "stock", "version": "x"},
        {"tap": "stock", "version": "-1"},
        {"tap": "stock", "version": "9" * 5000},
        {"tap": "stock", "version": "0", "stint": "²"},
        {"tap": "stock", "version": "0", "batch": "\0"},
        {"tap": ["stock", "28"], "version": "0"},
        {"tap": ["stock"] * 65, "version": "0"},
        {"tap": ["stock"] * 2000, "version": "0"},
    ],
    ids=lambda form: str(form)[:50],
)
def test_a_garbled_form_is_refused(client, game, form):
    response = client.post(f"/solitaire/{game.id}/tap/", form, headers=HTMX)
    assert response.status_code == 400
    assert response["Content-Type"].startswith("text/plain")


@pytest.mark.parametrize("illegal", ["0", "undo"])
def test_an_illegal_move_redraws(client, game, illegal):
    assert tap(client, game, illegal).text.count("data-card") == 28


def test_a_form_without_its_token_is_called_expired(client, game):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = client.cookies
    response = tap(strict, game, "stock", status=403)
    assert "expired" in response.text


def test_a_get_cannot_tap(client, game):
    assert client.get(f"/solitaire/{game.id}/tap/?tap=stock&version=0").status_code == 405
