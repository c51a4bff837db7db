from datetime import UTC, datetime

import pytest

from solitaire.daily import daily_deal


@pytest.fixture(scope="session")
def day_of_deal_1():
    days = (datetime.fromordinal(n).replace(tzinfo=UTC) for n in range(740_000, 810_000))
    return next(day for day in days if daily_deal(day) == 1)


@pytest.fixture
def daily(time_machine, day_of_deal_1):
    """It is noon on the day whose daily is deal 1."""
    time_machine.move_to(day_of_deal_1.replace(hour=12))
    return day_of_deal_1
