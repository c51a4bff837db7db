"""Submit and Share, on the win screen."""

from datetime import timedelta
from typing import Final
from urllib.parse import quote
from uuid import UUID

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from leaderboard.forms import NicknameForm
from leaderboard.nicknames import BadNickname
from leaderboard.presenters.submit import NICKNAME_COOKIE, submit_context
from leaderboard.services import results
from pyramidsite.limit import Limit
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.ratelimit import rate_limit
from pyramidsite.web.request import SiteRequest
from solitaire.models import Game
from solitaire.views.decorators import missing_game_is_404

COOKIE_LIFETIME: Final = timedelta(days=365)


@rate_limit(Limit(2000, seconds=600, per_player=50))
@require_POST
@missing_game_is_404
def submit(request: SiteRequest, game_id: UUID) -> HttpResponse:
    game = _won_game(request, game_id)
    typed = cleaned_or_400(NicknameForm(request.POST))["nickname"]
    try:
        result = results.submit(request.player, game.id, typed)
    except (BadNickname, results.NotRanked) as refusal:
        context = submit_context(request, game) | {"error": refusal, "typed": typed}
        template = "submit_form.html" if request.htmx else "submit_page.html"
        return render(request, f"leaderboard/{template}", context, status=422)
    response: HttpResponse
    if request.htmx:
        context = submit_context(request, game) | {"just_submitted": True}
        response = render(request, "leaderboard/submit_form.html", context)
    else:
        response = redirect(game)
    if request.consent:
        response.set_cookie(
            NICKNAME_COOKIE,
            quote(result.nickname),
            max_age=COOKIE_LIFETIME,
            secure=settings.HTTPS,
            httponly=True,
            samesite="Lax",
        )
    return response


@rate_limit(Limit(2000, seconds=600, per_player=50))
@require_POST
@missing_game_is_404
def share(request: SiteRequest, game_id: UUID) -> HttpResponse:
    result = results.share(request.player, _won_game(request, game_id).id)
    return HttpResponse(status=204) if request.htmx else redirect(result)


def _won_game(request: SiteRequest, game_id: UUID) -> Game:
    game = Game.objects.of(request.player).without_moves().get(id=game_id)
    if not game.won:
        raise BadRequest("This game has not been won yet.")
    if game.has_rivals_racing:
        raise BadRequest(results.RACE_IS_ON)
    return game
