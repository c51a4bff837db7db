"""The leaderboard's parts of the home page and the solitaire pages, which may not import it."""

from datetime import date
from typing import Any
from uuid import UUID

from django import template
from django.template.context import Context

from leaderboard.models import Result
from leaderboard.models.leaderboards import Leaderboard
from leaderboard.presenters.submit import submit_context
from leaderboard.services import results, standings
from solitaire.models import Game

register = template.Library()


@register.inclusion_tag("leaderboard/submit_or_wait.html", takes_context=True)
def submit_form(context: Context, game: Game) -> dict[str, Any]:
    """Nickname, Submit and Share."""
    if game.has_rivals_racing:
        return {"wait": results.RACE_IS_ON}
    return submit_context(context["request"], game)


@register.inclusion_tag("leaderboard/time_to_beat.html", takes_context=True)
def time_to_beat(context: Context, deal: int | None) -> dict[str, Any]:
    """For a friend who came by a result's Play this deal."""
    result = results.find(context["request"].GET.get("beat", ""))
    return {"result": result if result and result.deal == deal and result.is_to_beat else None}


@register.simple_tag
def top_times(limit: int, day: date | None = None) -> list[standings.Standing]:
    return standings.top_times(Leaderboard(day=day), limit)


@register.simple_tag
def latest_nickname(player: UUID) -> str | None:
    """The last name that they put on a board, unless it has been hidden."""
    named = Result.objects.of(player).submitted().filter(name_hidden_by="")
    return named.order_by("submitted_at").values_list("nickname", flat=True).last()
