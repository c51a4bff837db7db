"""The ways into a room: hosting one, or giving its code."""

from http import HTTPStatus
from typing import Any, Final
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from partygame.forms import RoomCodeForm, TvCodeForm
from partygame.rules.state import Refused
from partygame.services import rooms
from partygame.views.room import Device, act, render_room
from pyramidsite.limit import Limit
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.invites import code_guesses, code_in
from pyramidsite.web.ratelimit import rate_limit
from pyramidsite.web.request import SiteRequest

NO_SUCH_ROOM: Final = (
    "There is no room with that code. Check it with the host: "
    "a room closes a day after its last action."
)


def _is_in(player: UUID, code: str) -> bool:
    party = rooms.find(code)
    return bool(party and party.room.person_using(player))


CODE_GUESSES: Final = code_guesses("room codes", _is_in)


@rate_limit(CODE_GUESSES)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: SiteRequest) -> HttpResponse:
    if request.method != "POST":
        return _index(request)
    typed = cleaned_or_400(RoomCodeForm(request.POST))
    if not (party := rooms.find(code_in(typed["code"]))):
        return _index(request, HTTPStatus.NOT_FOUND, typed=typed, code_error=NO_SUCH_ROOM)
    if typed["nickname"].strip():
        return act(request, party.id, "join", typed)
    return redirect(party)


@rate_limit(Limit(600, seconds=600, per_player=30))
@require_POST
def host(request: SiteRequest) -> HttpResponse:
    try:
        return redirect(rooms.host(request.player))
    except Refused as refusal:
        return _index(request, HTTPStatus.CONFLICT, host_error=refusal)


@rate_limit(CODE_GUESSES)
@require_safe
@never_cache
def find_tv(request: SiteRequest) -> HttpResponse:
    """A TV's own way in. The form is a GET, so that Back never asks to send it again."""
    if "code" not in request.GET:
        return render(request, "party/tv/door.html")
    code = cleaned_or_400(TvCodeForm(request.GET))["code"]
    if party := rooms.find(code_in(code)):
        return redirect("party:tv", party.code)
    context = {"typed": {"code": code}, "code_error": NO_SUCH_ROOM}
    return render(request, "party/tv/door.html", context, status=HTTPStatus.NOT_FOUND)


@rate_limit(CODE_GUESSES)
@require_safe
@never_cache
def page(request: SiteRequest, code: str, device: Device) -> HttpResponse:
    if code.lower() == "tv":
        return redirect("party:find_tv")
    if not (party := rooms.find(code)):
        return _index(request, HTTPStatus.NOT_FOUND, typed={"code": code}, code_error=NO_SUCH_ROOM)
    if code != party.code:
        return redirect("party:tv" if device == "tv" else "party:room", party.code)
    party = rooms.up_to_date(party, on_tv=device == "tv")
    return render_room(request, party, device, whole_page=True)


def _index(request: SiteRequest, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    context["rooms"] = rooms.rooms_of(request.player)
    return render(request, "party/index.html", context, status=status)
