"""``kill -9`` during play. What the page has shown as saved must be there afterwards."""

import requests
from playwright.sync_api import expect

from pyramidsite.database import file_locks
from pyramidsite.database.cluster import Cluster
from tests.pyramidsite.server.faults import kill, postgresql
from tests.support.browsers import button
from tests.support.reference import WINNING_LINES
from tests.support.servers import new_database, wait_until
from tests.support.table import expect_stat, play

LINE = WINNING_LINES[39]


def test_a_game_is_won_through_every_kind_of_crash_without_a_reload(page, new_site, data_dir):
    site, cluster = new_site(PYRAMID_DATA_DIR=data_dir).start(), Cluster(data_dir)
    page.goto(f"{site.url}/solitaire/deal/39/")
    button(page, "START").tap()
    page.wait_for_url(lambda url: "/deal/" not in url)
    page.evaluate("window.neverReloaded = true")

    def play_until(count):
        made = int(page.locator('[data-stat="moves"]').inner_text())
        play(page, LINE[made:count])
        expect_stat(page, "moves", count)

    play_until(3)
    kill(*site.workers())
    play_until(6)

    with file_locks.exclusive(cluster.lock):  # which keeps the supervisor from reviving it
        kill(*postgresql(cluster))
        for path in ("/healthz", "/solitaire/"):
            response = requests.get(site.url + path, timeout=60)
            assert response.status_code == 503
            assert "cannot reach its database" in response.text
    play_until(12)

    site.kill()
    kill(*postgresql(cluster))
    site.start()
    play_until(len(LINE))
    expect(page.get_by_text("You won!")).to_be_visible()
    page.get_by_label("Nickname").fill("Phoenix")
    with page.expect_response("**/submit/"):
        button(page, "Submit").tap()
    assert page.evaluate("window.neverReloaded")

    site.kill()
    kill(*postgresql(cluster))
    data = page.request.get(f"{site.start().url}/privacy/download/").json()
    assert data["solitaire"][0]["moves"] == [str(move) for move in LINE]
    assert data["leaderboard"]["results"][0]["nickname"] == "Phoenix"
    assert "Traceback" not in site.output()


def test_two_servers_that_start_at_once_migrate_safely(new_site):
    _, url = new_database()
    both = [new_site(DATABASE_URL=url).launch() for _ in range(2)]
    for site in both:
        wait_until(site.is_healthy, seconds=120)
        assert requests.get(f"{site.url}/solitaire/", timeout=60).ok
