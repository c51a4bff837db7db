"""The ways into a race: hosting one, or giving its code."""

from http import HTTPStatus
from typing import Any, Final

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
from pyramidsite.web.ratelimit import READS, rate_limit
from pyramidsite.web.request import SiteRequest

NO_SUCH_RACE: Final = (
    "There is no race with that code. Check it with the host: "
    "a race is deleted a day after its last action."
)


def is_no_guess(request: SiteRequest) -> bool:
    """For the rate limit: the request names no race, or one that this player is already in."""
    assert request.resolver_match
    code = request.resolver_match.kwargs.get("code", request.POST.get("code"))
    race = rooms.find(code) if code else None
    return code is None or bool(race and request.player in race.players)


CODE_GUESSES: Final = Limit(
    300,
    seconds=600,
    per_player=30,
    methods=(*READS, "POST"),
    misses_only=True,
    bucket="race codes",
    unless=is_no_guess,
)


@rate_limit(CODE_GUESSES)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@missing_race_is_404
def index(request: SiteRequest) -> HttpResponse:
    if request.method != "POST":
        return _index(request)
    typed = cleaned_or_400(CodeForm(request.POST))
    if not (race := rooms.find(typed["code"])):
        return _index(request, HTTPStatus.NOT_FOUND, typed=request.POST, error=NO_SUCH_RACE)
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
