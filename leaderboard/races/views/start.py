"""The ways into a race: hosting one, or giving its code."""

from http import HTTPStatus
from typing import Any, Final
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from leaderboard.races.forms import CodeForm
from leaderboard.races.rules.state import Refused
from leaderboard.races.services import actions, rooms
from leaderboard.races.views.room import missing_race_is_404, render_page
from pyramidsite.limit import Limit
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.invites import code_guesses, code_in
from pyramidsite.web.ratelimit import rate_limit
from pyramidsite.web.request import SiteRequest

NO_SUCH_RACE: Final = (
    "There is no race with that code. Check it with the host: "
    "a race is deleted a day after its last action."
)


def _is_in(player: UUID, code: str) -> bool:
    race = rooms.find(code)
    return bool(race and player in race.players)


CODE_GUESSES: Final = code_guesses("race codes", _is_in)


@rate_limit(CODE_GUESSES)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@missing_race_is_404
def index(request: SiteRequest) -> HttpResponse:
    if request.method != "POST":
        return _index(request)
    typed = cleaned_or_400(CodeForm(request.POST))
    if not (race := rooms.find(code_in(typed["code"]))):
        return _index(request, HTTPStatus.NOT_FOUND, typed=typed, error=NO_SUCH_RACE)
    try:
        if typed["nickname"].strip():
            actions.join(race.id, request.player, typed["nickname"])
    except Refused as refusal:
        return _index(request, HTTPStatus.CONFLICT, typed=typed, error=refusal, found=race)
    return redirect(race)


@rate_limit(Limit(600, seconds=600, per_player=30))
@require_POST
@missing_race_is_404
def host(request: SiteRequest) -> HttpResponse:
    return redirect(rooms.host(request.player))


@rate_limit(CODE_GUESSES)
@require_safe
@never_cache
@missing_race_is_404
def page(request: SiteRequest, code: str, *, tv: bool) -> HttpResponse:
    if not (race := rooms.find(code)):
        return _index(request, HTTPStatus.NOT_FOUND, typed={"code": code}, error=NO_SUCH_RACE)
    if code != race.code:
        return redirect("race:tv" if tv else "race:room", race.code)
    return render_page(request, race, tv=tv)


def _index(request: SiteRequest, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    return render(request, "races/index.html", context, status=status)
