"""Tags for the page's frame."""

from uuid import UUID

from django import template
from django.urls import reverse

from pyramidsite import __version__

register = template.Library()


@register.simple_block_tag
def capture(content: str) -> str:
    """``{% capture as name %}`` lets a template use one block twice."""
    return content


@register.inclusion_tag("includes/live.html")
def live_updates(route: str, room_id: UUID) -> dict[str, str]:
    """Keeps ``#room`` current from ``route``, which has one called ``stream`` beside it."""
    namespace = route.rpartition(":")[0]
    return {
        "screen_url": reverse(route, args=[room_id]),
        "stream_url": reverse(f"{namespace}:stream", args=[room_id]),
        "release": __version__,
    }
