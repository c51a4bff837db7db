from uuid import uuid4

import pytest

from pyramidsite.limit import Limit
from solitaire.api.auth import token_for
from solitaire.models import Game
from tests.support.games import game_after
from tests.support.limits import declared_limits
from tests.support.reference import LOST_GAMES, WINNING_LINES

pytestmark = pytest.mark.django_db


def refusal(response):
    return response.status_code, response.json()["code"], response.json().get("field")


def test_a_new_game_shows_the_pyramid_and_not_the_stock(client):
    response = client.post("/api/v1/games/", {"deal": 1}, "application/json")
    game = response.json()
    assert (response.status_code, response["Location"]) == (201, f"/api/v1/games/{game['id']}/")
    assert game["pyramid"][21:] == ["AS", "AH", "3C", "4C", "5C", "TS", "QH"]
    assert (game["stock_count"], game["waste_top"], game["passes"]) == (24, None, 3)
    assert game["legal_moves"] == ["AS+QH", "AH+QH", "3C+TS", "draw"]
    assert "4H" not in response.text
    assert not response.cookies


def test_a_winning_line_wins(start):
    game = start()
    for move in WINNING_LINES[1]:
        assert str(move) in game.state["legal_moves"]
        game.move(move)
    assert (game.state["status"], game.state["left"], game.state["moves"]) == ("won", 0, 55)
    assert game.get().json() == game.state
    assert refusal(game.move("undo")) == (400, "illegal_move", "move")


def test_a_lost_game_is_stuck_until_a_move_is_undone(start):
    game = start(LOST_GAMES[0]["deal"])
    for move in LOST_GAMES[0]["moves"]:
        game.move(move)
    assert (game.state["status"], game.state["legal_moves"]) == ("stuck", [])
    assert game.move("Undo").json()["status"] == "playing"


@pytest.mark.parametrize("move", ["3C+TS", "TS+3C", "3c+10s", " 3C + 10S "])
def test_a_move_is_read_as_people_write_it(start, move):
    assert start().move(move).json()["left"] == 26


@pytest.mark.parametrize(
    ("move", "code"),
    [("AS+3C", "illegal_move"), ("recycle", "illegal_move"), ("fly", "invalid"), ("\0", "invalid")],
)
def test_a_bad_move_is_refused_and_changes_nothing(start, move, code):
    game = start()
    assert refusal(game.move(move)) == (400, code, "move")
    assert game.get().json()["version"] == 0


def test_a_repeated_move_is_stale(start):
    game = start()
    game.move("draw")
    assert refusal(game.move("draw", version=0)) == (409, "stale_version", "version")
    assert game.get().json()["moves"] == 1


@pytest.mark.parametrize(("typed", "passes"), [(True, None), (" Yes", None), (0, 3), (None, 3)])
def test_unlimited_lifts_the_cap(start, typed, passes):
    assert start(unlimited=typed).state["passes"] == passes


def test_a_hint_is_paid_for_once_in_a_position_and_five_times_in_a_game(start):
    game = start()
    assert [game.post("hint/").json() for _ in range(2)] == [{"move": "AS+QH", "hints_left": 4}] * 2
    for _ in range(5):
        game.move("draw")
        last = game.post("hint/")
    assert refusal(last) == (400, "illegal_move", None)
    assert "No hints are left" in last.json()["detail"]


def test_a_game_opens_only_with_its_own_token(client, start):
    game, other = start(), start()
    without = client.get(game.url)
    assert refusal(without) == (401, "not_authenticated", None)
    assert without["WWW-Authenticate"] == "Bearer"
    for headers in (other.headers, {"Authorization": "Bearer é"}):
        game.headers = headers
        assert refusal(game.move("draw")) == (403, "forbidden", None)
    assert {game.move_count for game in Game.objects.all()} == {0}


def test_a_game_from_the_pages_is_out_of_reach(client):
    game = game_after(uuid4(), 1)
    headers = {"Authorization": f"Bearer {token_for(game.id)}"}
    assert client.get(f"/api/v1/games/{game.id}/", headers=headers).status_code == 404


def test_too_many_new_games_are_told_when_to_return(client, settings):
    assert "api:games" in declared_limits()
    settings.RATE_LIMITS = {"api:games": Limit(1, seconds=60)}
    _, refused = (client.post("/api/v1/games", {"deal": 1}, "application/json") for _ in range(2))
    assert refusal(refused) == (429, "throttled", None)
    assert 0 < int(refused["Retry-After"]) <= 60
    assert refused["Access-Control-Allow-Origin"] == "*"
