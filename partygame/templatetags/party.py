from collections.abc import Hashable
from datetime import timedelta
from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.template.context import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from partygame.models import Party
from partygame.presenters import wording
from partygame.services import rooms
from solitaire.cards import Card

register = template.Library()
for sentence in (
    wording.a_rank,
    wording.address,
    wording.amount,
    wording.capped,
    wording.figure,
    wording.name,
    wording.names,
    wording.penalty,
    wording.story,
    wording.unit,
    wording.waiting,
):
    register.filter(sentence)


@register.simple_tag
@lru_cache(maxsize=1024, typed=True)
def tap(
    action: str, rule: str = "", to: Hashable = "", /, form: str = "tap", **fields: Hashable
) -> SafeString:
    """The attributes of a button that does ``action``; ``rule`` is a field with a variable name.

    The value holds all that the button does, so an update replaces a button whose meaning has
    changed, and a tap begun on the old one cannot land on the new.
    """
    query = urlencode({**fields, rule: to} if rule else fields)
    return format_html('form="{}" name="tap" value="{}"', form, f"{action}?{query}".rstrip("?"))


@register.simple_tag(takes_context=True)
def open_rooms(context: Context, limit: int) -> list[Party]:
    """For the home page, which may not import this app."""
    return rooms.rooms_of(context["request"].player)[:limit]


@register.filter
def milliseconds(wait: timedelta) -> int:
    return wait // timedelta(milliseconds=1)


@register.filter
def seconds(wait: timedelta) -> int:
    """Rounded up, as a countdown shows them."""
    return max(-(-wait // timedelta(seconds=1)), 0)


@register.filter
def tv_address(address: str) -> SafeString:
    return wording.address(f"{address}/tv")


@register.filter
def corner(rank: str) -> str:
    return Card(rank).corner if rank else "?"
