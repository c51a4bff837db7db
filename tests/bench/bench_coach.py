"""The coach through the real server, beside taps on the same server."""

import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from statistics import median
from uuid import uuid4

import pytest
import requests
from django.db import connection

from pyramidsite.privacy import players
from solitaire.catalogue import winnable_deals
from solitaire.deals import DEALS
from solitaire.models import Game
from solitaire.rules import opening
from solitaire.solver import solve
from tests.bench.support.figures import p99
from tests.bench.support.tapper import CSRF, Tapper
from tests.solitaire.playouts import half_played
from tests.support.games import game_after
from tests.support.reference import REFERENCE

ROUNDS = 8


@pytest.fixture
def server(site, new_site):
    """One worker, so that taps and questions cannot avoid each other."""
    return new_site("--workers", "1", DATABASE_URL=site.database_url).start()


def test_the_time_of_an_answer(server, report):
    random = Random(2)
    answers, taps = [], []
    tapper = Tapper(server)
    for deal in random.sample(DEALS, 300):
        asker = Tapper(server, deal, half_played(deal, random), unlimited=False)
        answers.append(asker.time("where", view="coach"))
        taps += [tapper.time() for _ in range(3)]
        asker.close()
        asker.game.refresh_from_db()
        assert asker.game.coached
    tapper.close()
    report("A coach's answer, to a tap", median(answers), "ms", baseline=median(taps), at_most=10)


def keep_asking(askers, stop):
    for asker in cycle(askers):
        asker.send("can-i-win", view="coach")
        assert b"Ask again" not in gzip.decompress(asker.receive())
        if stop.is_set():
            return


def tap_times(server):
    tapper = Tapper(server)
    times = [tapper.time() for _ in range(500)]
    tapper.close()
    return times


def test_taps_while_the_coach_works_on_the_slowest_deals(server, report):
    quiet, busy = [], []
    for _ in range(ROUNDS):
        quiet += tap_times(server)
        askers = [Tapper(server, deal, unlimited=False) for deal in REFERENCE["slow_to_solve"]]
        stop = threading.Event()
        with ThreadPoolExecutor(1) as thread:
            asking = thread.submit(keep_asking, askers, stop)
            try:
                busy += tap_times(server)
            finally:
                stop.set()
            asking.result()
        for asker in askers:
            asker.close()
    name = "A tap's p99 while the coach works, to that without"
    report(name, p99(busy), "ms", baseline=p99(quiet), at_most=2)


def keep_reviewing(server, games, stop):
    """Through the page's own route, and each time afresh. Returns how many were finished."""
    finished = 0
    for game in cycle(games):
        Game.objects.filter(id=game.id).update(stored_review=None)
        requests.post(
            f"{server.url}{game.get_review_url()}search/",
            {"csrfmiddlewaretoken": CSRF},
            cookies={"csrftoken": CSRF, players.COOKIE: players.cookie_value(game.player)},
            allow_redirects=False,
            timeout=60,
        ).raise_for_status()
        finished += Game.objects.get(id=game.id).review.finished
        if stop.is_set():
            break
    connection.close()
    return finished


def test_taps_beside_reviews(server, report):
    deals = Random(3).sample(winnable_deals(), 20)
    games = [game_after(uuid4(), deal, solve(opening(deal), unlimited=False)) for deal in deals]
    quiet, busy, reviews = [], [], 0
    for turn in range(ROUNDS):
        quiet += tap_times(server)
        stop = threading.Event()
        with ThreadPoolExecutor(1) as thread:
            reviewing = thread.submit(keep_reviewing, server, games[2 * turn :], stop)
            try:
                busy += tap_times(server)
            finally:
                stop.set()
            reviews += reviewing.result()
    assert reviews
    name = "A tap's p99 beside a review, to that without"
    report(name, p99(busy), "ms", baseline=p99(quiet), at_most=2)
