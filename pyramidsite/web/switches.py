"""The switches that a player sets. Each is a plain cookie, and only this module writes them."""

from datetime import timedelta
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse

LIFETIME: Final = timedelta(days=365)
SWITCHES: Final = {
    "difficulty": ("any", "easy", "medium", "hard"),
    "mute": ("on", "off"),
    "theme": ("light", "dark"),
    "unlimited": ("on", "off"),
    "winnable_only": ("on", "off"),
}


def is_on(request: HttpRequest, name: str, *, default: bool = False) -> bool:
    return {"on": True, "off": False}.get(request.COOKIES.get(name, ""), default)


def set_switch(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, max_age=LIFETIME, secure=settings.HTTPS, samesite="Lax")
