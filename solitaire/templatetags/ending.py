"""The end of a game. Only its own templates load this, so an ordinary tap pays nothing for it."""

from django import template
from django.template.context import Context
from django.utils import timezone

from solitaire.models import Game
from solitaire.presenters import ending

register = template.Library()


@register.simple_tag
def game_ending(game: Game) -> ending.Ending:
    return ending.ending(game, timezone.now())


@register.simple_tag(takes_context=True)
def unwon_share_text(context: Context, game: Game) -> str:
    return ending.unwon_share_text(game, context["request"].site_url)
