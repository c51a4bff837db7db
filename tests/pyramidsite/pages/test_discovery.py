import re
import struct
from urllib.parse import urlsplit
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest

from tests.support.markup import metas

pytestmark = pytest.mark.django_db

PUBLIC_URL = "http://pyramid.example.org"


@pytest.fixture(autouse=True)
def _in_public(settings):
    settings.PUBLIC_URL = PUBLIC_URL


def sitemap(client):
    places = ElementTree.XML(client.get("/sitemap.xml").text).findall("*/*")
    assert places
    return [place.text for place in places]


def png_size(response):
    return "{}x{}".format(*struct.unpack(">II", response.getvalue()[16:24]))


def test_each_page_in_the_sitemap_has_a_title_and_a_link_preview_of_its_own(client):
    addresses = sitemap(client)
    pages = [client.get(urlsplit(address).path) for address in addresses]
    for address, page in zip(addresses, pages, strict=True):
        tags = metas(page)
        assert f"<title>{tags['og:title']}</title>" in page.text
        assert tags["og:description"] == tags["description"] != ""
        assert tags["og:url"] == address
        assert "robots" not in tags
    assert len({metas(page)["og:title"] for page in pages}) == len(pages) > 5


def test_the_preview_image_has_a_public_address(client):
    address = metas(client.get("/"))["og:image"]
    assert address.startswith(PUBLIC_URL)
    assert png_size(client.get(urlsplit(address).path)) == "1200x630"


def test_robots_may_read_the_sitemaps_pages_but_not_the_admin(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{PUBLIC_URL}/sitemap.xml"]
    assert all(robots.can_fetch("*", address) for address in sitemap(client))
    assert not robots.can_fetch("*", "/admin/")


def test_the_manifests_icons_are_the_size_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(png_size(client.get(icon["src"])) == icon["sizes"] for icon in icons)
    assert png_size(client.get("/favicon.ico", follow=True)) == "192x192"


@pytest.mark.parametrize("url", ["/", "/leaderboard/?deal=1", "/solitaire/daily/", "/party/"])
def test_a_link_preview_has_no_stray_white_space(client, url):
    texts = re.findall(r'"og:(?:title|description)" content="([^"]*)"', client.get(url).text)
    assert len(texts) == 2
    assert texts == [" ".join(text.split()) for text in texts]
