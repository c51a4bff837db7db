import pytest


@pytest.fixture
def choose(client):
    """Answers the cookie banner."""
    return lambda choice, **form: client.post("/privacy/choice/", {"choice": choice, **form})
