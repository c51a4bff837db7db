"""The parts of the home page and the solitaire pages that are about rivals."""

from typing import Any

from django import template
from django.template.context import Context
from django.utils import timezone

from leaderboard.races.models import Race
from leaderboard.races.presenters.ghost import ghost_of
from leaderboard.races.presenters.screen import screen
from leaderboard.races.services import rooms
from solitaire.models import Game

register = template.Library()


@register.inclusion_tag("races/rivals.html", takes_context=True)
def rivals(context: Context, game: Game) -> dict[str, Any]:
    """The strip above the board, in a race or against a ghost."""
    if game.is_racing(timezone.now()) and (race := _race_of(game)):
        return {"race": race, "screen": screen(rooms.up_to_date(race), context["request"].player)}
    return {"ghost": ghost_of(game)}


@register.inclusion_tag("races/ending.html", takes_context=True)
def against_rivals(context: Context, game: Game) -> dict[str, Any]:
    """In the ending: how it went against a ghost, or in the race."""
    if race := _race_of(game):
        seen = screen(rooms.up_to_date(race), game.player)
        # A later race has other places, and a win that came too late earned none.
        counted = seen.me if seen.game == game.id and seen.me and seen.me.time else None
        return {"race": race, "place": counted and counted.place}
    ghost = ghost_of(game)
    answer = ghost.answer(context["request"].site_url) if ghost else ""
    return {"game": game, "ghost": ghost, "answer": answer}


@register.simple_tag(takes_context=True)
def open_races(context: Context, limit: int) -> list[Race]:
    request = context["request"]
    return [] if request.is_newcomer else rooms.races_of(request.player)[:limit]


def _race_of(game: Game) -> Race | None:
    return Race.objects.live().filter(id=game.race).first() if game.race else None
