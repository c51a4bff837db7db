"""Sharing a daily that is not won, in a browser without JavaScript."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from pyramidsite.web.request import SiteRequest
from solitaire.models import Game
from solitaire.views.decorators import missing_game_is_404


@require_safe
@never_cache
@missing_game_is_404
def share(request: SiteRequest, game_id: UUID) -> HttpResponse:
    game = Game.objects.of(request.player).get(id=game_id)
    if game.won or not game.day:
        return redirect(game)
    return render(request, "solitaire/share.html", {"game": game})
