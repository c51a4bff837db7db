"""A room that is already open on a screen: its fragments and its taps."""

from http import HTTPStatus
from typing import Any, Literal
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from partygame.forms import MalformedAction, TapForm, clean_action
from partygame.models import Party
from partygame.presenters.screen import Screen
from partygame.projection import view_for
from partygame.rules.seats import NameTaken
from partygame.rules.state import Refused
from partygame.services import rooms
from pyramidsite.privacy.devices import refresh_player, trusts_cookie
from pyramidsite.web import live
from pyramidsite.web.errors import missing_is_404
from pyramidsite.web.forms import cleaned_or_400
from pyramidsite.web.invites import Invite
from pyramidsite.web.request import SiteRequest

Device = Literal["phone", "tv"]

missing_party_is_404 = missing_is_404(
    Party.DoesNotExist, "This room has closed. A room closes a day after its last action."
)


@trusts_cookie
@require_safe
@never_cache
@missing_party_is_404
def screen(request: SiteRequest, party_id: UUID, device: Device) -> HttpResponse:
    party = rooms.up_to_date(Party.objects.get_live(party_id), on_tv=device == "tv")
    if request.GET.get("unless") == str(party.version):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return live.reload_if_upgraded(request, render_room(request, party, device))


@trusts_cookie
@require_POST
@never_cache
def tap(request: SiteRequest, party_id: UUID) -> HttpResponse:
    form = cleaned_or_400(TapForm(request.POST))
    return act(request, party_id, form["action"], form["data"])


@require_safe
@cache_control(private=True, max_age=3600)
@missing_party_is_404
def qr_code(request: SiteRequest, party_id: UUID) -> HttpResponse:
    invite = Invite(party_id, Party.objects.get_live(party_id).code, request.site_url, "party")
    return HttpResponse(invite.qr_code(), content_type="image/svg+xml")


@missing_party_is_404
def act(request: SiteRequest, party_id: UUID, action: str, data: dict[str, str]) -> HttpResponse:
    try:
        party = rooms.act(party_id, request.player, action, clean_action(action, data))
    except Refused as refusal:
        if refresh_player(request):
            return act(request, party_id, action, data)
        status = (
            HTTPStatus.BAD_REQUEST if isinstance(refusal, MalformedAction) else HTTPStatus.CONFLICT
        )
        if request.htmx:
            # js/party/taps.js then uncovers the button that asks for that seat.
            offer = {"Party-Seat": refusal.seat} if isinstance(refusal, NameTaken) else None
            return HttpResponse(refusal, "text/plain; charset=utf-8", status, headers=offer)
        party = Party.objects.get_live(party_id)
        return render_room(
            request, party, "phone", status, whole_page=True, refusal=refusal, typed=data
        )
    return render_room(request, party, "phone") if request.htmx else redirect(party)


def render_room(
    request: SiteRequest,
    party: Party,
    device: Device,
    status: int = HTTPStatus.OK,
    *,
    whole_page: bool = False,
    **context: Any,
) -> HttpResponse:
    if device == "phone" and not party.room.person_using(request.player):
        refresh_player(request)  # Their seat may have moved with them.
    # The TV shows no hand, even in the browser of somebody who is playing.
    view = view_for(party.room, request.player if device == "phone" else None, timezone.now())
    # The template gets the view and never the party, so it cannot reach a hidden card.
    invite = Invite(party.id, party.code, request.site_url, "party")
    context |= {
        "view": view,
        "me": view.me,
        "screen": Screen(view, party.version),
        "invite": invite,
    }
    template = f"party/{device}/{'page' if whole_page else 'screen'}.html"
    # A fragment has no form and no header, so it need not pay for the context processors.
    html = render_to_string(template, context, request if whole_page else None)
    response = HttpResponse(html, status=status)
    response["X-Robots-Tag"] = "noindex, nofollow"
    response["Party-Version"] = party.version
    return response
