from datetime import UTC, date, datetime

import pytest

from solitaire.catalogue import difficulty
from solitaire.daily import daily_deal
from solitaire.deals import shuffled


def test_a_deal_gives_its_cards_in_order(client):
    deal = client.get("/api/v1/deals/617/").json()
    assert (deal["deal"], len(deal["pyramid"])) == (617, 28)
    assert (*deal["pyramid"], *deal["stock"]) == shuffled(617)


def test_a_deal_gives_its_rating(client):
    deal = client.get("/api/v1/deals/1/").json()
    assert (deal["winnable"], deal["winnable_unlimited"], deal["fewest_passes"]) == (True, True, 2)


def test_a_winnable_deal_gives_its_par_and_difficulty(client):
    deal = client.get("/api/v1/deals/617/").json()
    assert (deal["par"], deal["difficulty"]) == (51, difficulty(617).value)


def test_a_deal_that_three_passes_cannot_win_has_neither(client):
    deal = client.get("/api/v1/deals/8/").json()
    assert (deal["par"], deal["difficulty"]) == (None, None)


@pytest.mark.parametrize("typed", ["0", "100000", "1.5", "x", "%00", "9" * 5000])
def test_a_deal_that_does_not_exist_is_told_the_range(client, typed):
    response = client.get(f"/api/v1/deals/{typed}/")
    assert response.status_code == 404
    assert "from 1 to 99999" in response.json()["detail"]


@pytest.mark.parametrize("query", ["", "?date=", "?date=Today", "?date=2026/3/1"])
def test_the_daily_is_cached_until_midnight(client, time_machine, query):
    time_machine.move_to(datetime(2026, 3, 1, 23, 59, tzinfo=UTC), tick=False)
    response = client.get(f"/api/v1/daily/{query}")
    assert response.json() == {"date": "2026-03-01", "deal": daily_deal(date(2026, 3, 1))}
    assert response["Cache-Control"] == "public, max-age=60"


@pytest.mark.parametrize("typed", ["9999-01-01", "2026-02-30", "01/02/2026"])
def test_a_future_or_unreadable_day_is_refused(client, typed):
    response = client.get("/api/v1/daily/", {"date": typed})
    assert (response.status_code, response.json()["field"]) == (400, "date")
