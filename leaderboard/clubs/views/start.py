"""The ways into a club: making one, and an invitation."""

from http import HTTPStatus
from typing import Any, Final

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from leaderboard.clubs.forms import NamesForm, PasteForm
from leaderboard.clubs.presenters import usual_nickname
from leaderboard.clubs.rules import Refused
from leaderboard.clubs.services import finding, joining, names
from pyramidsite.limit import Limit
from pyramidsite.web.addresses import go_to, secret_address
from pyramidsite.web.forms import cleaned_or_400, first_error
from pyramidsite.web.ratelimit import READS, rate_limit
from pyramidsite.web.request import SiteRequest

GUESSES: Final = Limit(200, seconds=600, methods=(*READS, "POST"), misses_only=True, per_player=20)
REFUSED: Final = HTTPStatus.UNPROCESSABLE_ENTITY


@rate_limit(Limit(300, seconds=600, per_player=30))
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: SiteRequest) -> HttpResponse:
    if request.method != "POST":
        return _render_index(request)
    typed = cleaned_or_400(NamesForm(request.POST))
    try:
        club = joining.create(request.player, typed["name"], typed["nickname"])
    except Refused as refusal:
        return _render_index(request, REFUSED, typed=typed, refusal=refusal)
    return go_to(request, club.get_absolute_url())


@require_POST
@never_cache
def paste(request: SiteRequest) -> HttpResponse:
    form = PasteForm(request.POST)
    if form.is_valid():
        return go_to(request, reverse("clubs:join", args=[form.cleaned_data["link"]]))
    return _render_index(request, REFUSED, error=first_error(form)[1], pasted=form["link"].value())


@rate_limit(GUESSES)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@secret_address
def join(request: SiteRequest, token: str) -> HttpResponse:
    """A GET says what joining means, and shows nobody's name or result."""
    context: dict[str, Any] = {"typed": {"nickname": usual_nickname(request)}}
    if request.method == "POST":
        context["typed"] = cleaned_or_400(NamesForm(request.POST))
        try:
            club = joining.join(request.player, token, context["typed"]["nickname"])
            return go_to(request, club.get_absolute_url())
        except Refused as refusal:
            context["refusal"] = refusal
    club = finding.by_invitation(token)
    members = list(club.members.all())
    names.hide_blocked([club])
    context |= {"club": club, "size": len(members)}
    # A member is not redirected, which would trap Back.
    context["is_member"] = any(member.player == request.player for member in members)
    try:
        joining.check_may_join(request.player, club, members)
    except Refused as obstacle:
        context["obstacle"] = obstacle
    status = REFUSED if request.method == "POST" else HTTPStatus.OK
    return render(request, "clubs/join.html", context, status=status)


def _render_index(request: SiteRequest, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
    context = {"typed": {"nickname": usual_nickname(request)}} | more
    return render(request, "clubs/index.html", context, status=status)
