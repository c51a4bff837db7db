"""A club's page, and the names that can be changed on it."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Final
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from leaderboard.clubs.forms import NamesForm
from leaderboard.clubs.presenters import club_context
from leaderboard.clubs.rules import Refused
from leaderboard.clubs.services import finding, joining, owning
from pyramidsite.core.dates import today
from pyramidsite.limit import Limit
from pyramidsite.web.addresses import go_to
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.ratelimit import rate_limit
from pyramidsite.web.request import SiteRequest
from solitaire.forms import DailyForm

RENAMES: Final = Limit(600, seconds=600, per_player=30, bucket="clubs:renames")


@require_safe
@never_cache
def page(request: SiteRequest, club_id: str) -> HttpResponse:
    me = finding.membership(request.player, club_id)
    day = cleaned_or_400(DailyForm(request.GET))["date"]
    return render(request, "clubs/club.html", club_context(request, me, day))


@rate_limit(RENAMES)
@require_POST
@never_cache
def rename(request: SiteRequest, club_id: str) -> HttpResponse:
    return _change(request, club_id, "name", owning.rename)


@rate_limit(RENAMES)
@require_POST
@never_cache
def change_nickname(request: SiteRequest, club_id: str) -> HttpResponse:
    return _change(request, club_id, "nickname", joining.change_nickname)


def _change(
    request: SiteRequest, club_id: str, field: str, service: Callable[[UUID, str, str], None]
) -> HttpResponse:
    typed = cleaned_or_400(NamesForm(request.POST))[field]
    try:
        service(request.player, club_id, typed)
    except Refused as refusal:
        context = club_context(request, finding.membership(request.player, club_id), today())
        context |= {"typed": {field: typed}, "refusal": refusal}
        return render(request, "clubs/club.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return go_to(request, reverse("clubs:club", args=[club_id]))
