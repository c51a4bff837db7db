import pytest


class Playing:
    """A game that was started through the API."""

    def __init__(self, client, **options):
        self.client = client
        self.state = client.post("/api/v1/games/", options, "application/json").json()
        self.url = f"/api/v1/games/{self.state['id']}/"
        self.headers = {"Authorization": f"Bearer {self.state['token']}"}

    def get(self):
        return self.client.get(self.url, headers=self.headers)

    def post(self, route, body=None):
        return self.client.post(self.url + route, body, "application/json", headers=self.headers)

    def move(self, move, **body):
        response = self.post("moves/", {"move": str(move), "version": self.state["version"]} | body)
        if response.status_code == 200:
            self.state = response.json()
        return response


@pytest.fixture
def start(client, db):
    return lambda deal=1, **options: Playing(client, deal=deal, **options)
