from uuid import uuid4

import pytest

from tests.leaderboard.clubs.scenes import club_of
from tests.pyramidsite.me.devices import browser_of


@pytest.fixture
def bob():
    player = uuid4()
    client = browser_of(player)
    client.player = player
    return client


@pytest.fixture
def club(db, player, bob):
    """Ann, whose browser is ``client``, owns it. Bob is in it."""
    return club_of(Ann=player, Bob=bob.player)
