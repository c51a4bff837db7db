"""Requests that reach the real server's two workers at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import requests

from pyramidsite.privacy import players
from solitaire import rules
from solitaire.models import Game
from tests.support.games import game_after

CSRF = "a" * 32


def post_together(url, player, forms):
    cookies = {"csrftoken": CSRF, players.COOKIE: players.cookie_value(player)}

    def post(form):
        headers = {"X-CSRFToken": CSRF, "HX-Request": "true"}
        return requests.post(url, form, cookies=cookies, headers=headers, timeout=60).status_code

    with ThreadPoolExecutor(len(forms)) as threads:
        assert set(threads.map(post, forms)) == {200}


def test_of_many_tabs_that_tap_at_once_one_wins_and_the_rest_redraw(site):
    player = uuid4()
    game = game_after(player, 1)
    for made in range(1, 13):
        forms = [
            {"tap": "stock", "version": game.version, "batch": f"{made}x{n}"} for n in range(8)
        ]
        post_together(f"{site.url}{game.get_absolute_url()}tap/", player, forms)
        game.refresh_from_db()
        assert game.moves == ["draw"] * made
        assert game.position == rules.replay(1, game.history)


def test_start_tapped_many_times_at_once_makes_one_game(site):
    player = uuid4()
    post_together(f"{site.url}/solitaire/start/", player, [{"deal": 617}] * 8)
    assert Game.objects.of(player).count() == 1
