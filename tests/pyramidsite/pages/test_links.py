import re
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from pyramidsite.privacy import players
from tests.partygame.rooms import store
from tests.partygame.table import browser, in_play
from tests.support.games import game_after
from tests.support.markup import elements, links
from tests.support.scores import score

pytestmark = pytest.mark.django_db

ORIGIN = "http://testserver"
IN_THE_FRAME = {
    *("/", "/solitaire/", "/party/", "/leaderboard/", "/solitaire/stats/", "/api/docs/"),
    *("/solitaire/rules/", "/party/rules/", "/faq/", "/privacy/", "/privacy/#choice"),
    *("/me/", "/clubs/"),
}


def crawl(client):
    """Follows every link and fetches every asset. Calendars never end, so numbers count as one."""
    responses, shapes, anchors, queue = {}, set(), set(), [(f"{ORIGIN}/", "the start")]
    for link, found_on in queue:
        if (shape := re.sub(r"\d+", "0", link)) in shapes:
            continue
        shapes.add(shape)
        address, anchor = urldefrag(link)
        if address not in responses:
            response = responses[address] = client.get(address.removeprefix(ORIGIN), follow=True)
            assert response.status_code == 200, f"{address}, on {found_on}"
            queue += [(each, address) for each in references(address, response)]
        if anchor:
            anchors.add((address, anchor))
    return responses, anchors


def references(address, response):
    for tag, attributes in elements(response) if is_page(response) else ():
        if target := attributes.get("href") or attributes.get("src"):
            link = urljoin(address, target)
            if link.startswith(f"{ORIGIN}/"):
                yield link
            else:
                assert tag == "a", f"{address} loads {link}"


def is_page(response):
    return response["Content-Type"].startswith("text/html")


def test_every_link_and_anchor_leads_somewhere_and_every_page_is_strict_and_framed(client):
    ann = browser("Ann")
    client.cookies[players.COOKIE] = players.cookie_value(ann)
    room, result, game = store(in_play()), score("Ann", player=ann), game_after(ann, 2)
    responses, anchors = crawl(client)

    pages = {address: each for address, each in responses.items() if is_page(each)}
    deep = {"/party/care/", *(each.get_absolute_url() for each in (room, result, game))}
    assert deep <= {urlsplit(address).path for address in pages}
    assert (f"{ORIGIN}/privacy/", "choice") in anchors
    assert {".css", ".js", ".svg"} <= {address[address.rfind(".") :] for address in responses}
    for address, anchor in anchors:
        assert f'id="{anchor}"' in pages[address].text, f"{address}#{anchor}"
    for address, page in pages.items():
        policy = page["Content-Security-Policy"]
        assert "default-src 'self'" in policy, address
        assert "unsafe" not in policy, address
        assert address.endswith("/tv/") or set(links(page)) >= IN_THE_FRAME, address
