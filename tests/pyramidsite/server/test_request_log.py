import re

import requests

from tests.partygame.rooms import store
from tests.partygame.table import Table
from tests.pyramidsite.server.faults import big_file
from tests.support.servers import Visitor, wait_until

LINE = r"(?m)^[-0-9]+ [0-9:,]+ INFO pyramidsite.requests: (\w+ \S+ \d+) \d+ms$"


def test_each_request_gets_a_line_that_says_nothing_of_who_sent_it(site, new_site):
    server = new_site("--workers", "1", DATABASE_URL=site.database_url).start()
    player = Visitor(server)
    player.tap(player.start(), "stock", version=0)
    for path in (f"/party/{store(Table('Ann')).code}/?nickname=Ann", big_file(), "/Ann/"):
        player.get(server.url + path)
    wait_until(lambda: "404" in server.output().rpartition("requests:")[2])
    played = server.output().rpartition("healthz")[2].partition("\n")[2]
    assert re.findall(LINE, played) == [
        "POST solitaire:start 200",
        "POST solitaire:tap 200",
        "GET party:room 200",
        "GET static 200",
        "GET unknown 404",
    ]
    assert not re.sub(LINE, "", played).strip()


def test_the_lines_can_be_turned_off(site, new_site):
    server = new_site(DATABASE_URL=site.database_url, PYRAMID_REQUEST_LOG="off").start()
    assert requests.get(f"{server.url}/faq/", timeout=60).ok
    server.stop()
    assert "Pyramid is ready" in server.output()
    assert not re.search(LINE, server.output())
