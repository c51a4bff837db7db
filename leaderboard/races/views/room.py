"""A race's screens, and its buttons."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, Final
from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from leaderboard.races.forms import BotForm, DifficultyForm, JoinForm, NumberForm
from leaderboard.races.models import Race
from leaderboard.races.presenters.screen import screen
from leaderboard.races.rules.state import Refused
from leaderboard.races.services import actions, rooms
from pyramidsite.limit import Limit
from pyramidsite.web import live
from pyramidsite.web.addresses import go_to
from pyramidsite.web.errors import error_response, missing_is_404
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.invites import Invite
from pyramidsite.web.ratelimit import rate_limit
from pyramidsite.web.request import SiteRequest
from solitaire.catalogue import Difficulty
from solitaire.models import Game
from solitaire.views import play

# Each button's form, whose fields are the service's last arguments.
ACTIONS: Final[dict[str, tuple[type[forms.Form], Callable[..., None]]]] = {
    "join": (JoinForm, actions.join),
    "leave": (forms.Form, actions.leave),
    "add-bot": (BotForm, actions.add_bot),
    "remove": (NumberForm, actions.remove),
    "difficulty": (DifficultyForm, actions.choose_difficulty),
    "start": (NumberForm, actions.start),
    "give-up": (NumberForm, actions.give_up),
}
NEW_PAGE: Final = {"join", "leave", "give-up"}

missing_race_is_404 = missing_is_404(Race.DoesNotExist, "This race has closed.")


def render_page(request: SiteRequest, race: Race, *, tv: bool) -> HttpResponse:
    context = _context(request, race, tv=tv)
    seen = context["screen"]
    if seen.is_playing:
        return play.game(request, seen.game)
    if seen.game:
        context["game"] = Game.objects.of(request.player).filter(id=seen.game).first()
    return render(request, "races/tv.html" if tv else "races/phone.html", context)


@require_safe
@never_cache
@missing_race_is_404
def fragment(request: SiteRequest, race_id: UUID, part: str) -> HttpResponse:
    race = Race.objects.live().get(id=race_id)
    # A race that is running changes by the clock too, so only a room at rest can be "unchanged".
    if request.GET.get("unless") == str(race.version) and not race.room.running:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = _context(request, race, tv=part == "tv_screen")
    response = render(request, f"races/{part}.html", context)
    response["Room-Version"] = context["screen"].version
    return live.reload_if_upgraded(request, response)


@rate_limit(Limit(6000, seconds=600, per_player=300))
@require_POST
@missing_race_is_404
def act(request: SiteRequest, race_id: UUID, action: str) -> HttpResponse:
    if action not in ACTIONS:
        raise Http404("A race has no such button.")
    form, service = ACTIONS[action]
    race = Race.objects.live().get(id=race_id)
    try:
        service(race.id, request.player, *cleaned_or_400(form(request.POST)).values())
    except Refused as refusal:
        return error_response(request, HTTPStatus.CONFLICT, str(refusal))
    if action in NEW_PAGE or not request.htmx:
        return go_to(request, race.get_absolute_url())
    done = HttpResponse(status=HTTPStatus.NO_CONTENT)
    return trigger_client_event(done, "refresh", {"target": "#live"})


@require_safe
@cache_control(private=True, max_age=3600)
@missing_race_is_404
def qr_code(request: SiteRequest, race_id: UUID) -> HttpResponse:
    invite = _invite(request, Race.objects.live().get(id=race_id))
    return HttpResponse(invite.qr_code(), content_type="image/svg+xml")


def _context(request: SiteRequest, race: Race, *, tv: bool) -> dict[str, Any]:
    return {
        "race": race,
        "screen": screen(rooms.up_to_date(race), None if tv else request.player),
        "invite": _invite(request, race),
        "difficulties": list(Difficulty),
        "actions": list(ACTIONS),
    }


def _invite(request: SiteRequest, race: Race) -> Invite:
    return Invite(race.id, race.code, request.site_url, "race")
