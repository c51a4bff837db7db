from datetime import UTC, datetime

import pytest

from tests.leaderboard.races.racers import Person, seconds


@pytest.fixture
def wait(db, time_machine):
    """Stops the clock, and moves it on by so many seconds."""
    time_machine.move_to(datetime(2027, 3, 3, 12, tzinfo=UTC), tick=False)
    return lambda count: time_machine.shift(seconds(count))


@pytest.fixture
def ann(wait):
    return Person("Ann")


@pytest.fixture
def bob(wait):
    return Person("Bob")


@pytest.fixture
def cy(wait):
    return Person("Cy")
