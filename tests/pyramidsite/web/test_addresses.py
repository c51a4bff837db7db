import pytest


@pytest.mark.parametrize(
    ("public", "lan", "expected"),
    [
        ("", [], "http://localhost:8000"),
        ("", ["http://192.168.1.7:8000"], "http://192.168.1.7:8000"),
        ("https://example.org", ["http://192.168.1.7:8000"], "https://example.org"),
    ],
)
def test_links_for_other_people_use_the_address_they_can_reach(
    client, db, settings, public, lan, expected
):
    settings.PUBLIC_URL, settings.LAN_URLS = public, lan
    response = client.get("/healthz", headers={"Host": "localhost:8000"})
    assert response.wsgi_request.site_url == expected


def test_an_unknown_host_is_told_which_setting_allows_it(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "PYRAMID_PUBLIC_URL" in response.text


@pytest.mark.parametrize(
    ("target", "sent_to"),
    [("/solitaire/", "/solitaire/"), ("//example.org/", "/"), ("https://example.org/", "/")],
)
def test_a_switch_returns_only_to_our_own_pages(client, target, sent_to):
    assert client.post("/switch/", {"theme": "dark", "next": target}).url == sent_to
