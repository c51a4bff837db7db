"""Browsers, and the links between them."""

from urllib.parse import urlsplit
from uuid import UUID, uuid4

from django.test import Client

from pyramidsite.privacy import players
from tests.support.markup import elements


def browser_of(player=None, **headers):
    client = Client(headers=headers)
    client.cookies[players.COOKIE] = players.cookie_value(player or uuid4())
    return client


def player_of(client):
    return UUID(client.get("/privacy/download/").json()["player"])


def hook(response, name):
    (value,) = (each[name] for _, each in elements(response) if name in each)
    return value


def new_link(client, kind="link", **form):
    """Its path. ``kind`` is "link" or "recovery"."""
    return urlsplit(hook(client.post(f"/me/{kind}/", form), "data-link")).path


def link(client, *, to):
    assert client.post(new_link(to)).status_code == 302
