import pytest

from tests.support.games import game_after


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def game(player):
    """Deal 1. Its base is AS AH 3C 4C 5C TS QH, in slots 21 to 27, and its stock begins 4H AC."""
    return game_after(player, 1)
