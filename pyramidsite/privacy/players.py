"""``request.player``: a UUID in a signed cookie. There are no accounts."""

from datetime import timedelta
from typing import Final
from uuid import UUID, uuid4

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from pyramidsite.core.dates import today
from pyramidsite.models import RememberedPlayer
from pyramidsite.monitoring import counts
from pyramidsite.web.request import Handler, SiteRequest
from pyramidsite.web.resends import form_key

COOKIE: Final = "player"
LIFETIME: Final = timedelta(days=30)
LIFETIME_WITH_CONSENT: Final = timedelta(days=365)
GAME_NAMESPACES: Final = {"solitaire", "party", "race"}


def player_middleware(get_response: Handler) -> Handler:
    def middleware(request: SiteRequest) -> HttpResponse:
        player, played_on = _read_cookie(request)
        request.player = player or _newcomer(request)
        request.is_newcomer = player is None
        response = get_response(request)
        # Reading sets no cookie. Playing sets it, and renews it once a day.
        if played_on != today().isoformat() and _played(request, response):
            counts.add("players")
            _renew(request, response, today().isoformat())
        return response

    return middleware


def follow_consent(request: SiteRequest, response: HttpResponse) -> None:
    """Lengthen or shorten the cookie to suit a new choice. Somebody who never played gets none."""
    player, played_on = _read_cookie(request)
    if player is None:
        return
    if not request.consent:
        RememberedPlayer.objects.filter(player=player).delete()
    _renew(request, response, played_on)


def cookie_value(player: UUID, played_on: str = "") -> str:
    return Signer(salt=COOKIE).sign(f"{player.hex}.{played_on or today()}")


def prune() -> None:
    RememberedPlayer.objects.filter(until__lt=timezone.now()).delete()


def _newcomer(request: HttpRequest) -> UUID:
    """A first form that is sent twice comes from one player, though neither copy has a cookie."""
    is_form = request.method == "POST" and not request.path.startswith("/api/")
    # With the date in it, a page's token is no lasting key to its player.
    return (is_form and form_key(request, COOKIE, today())) or uuid4()


def _renew(request: SiteRequest, response: HttpResponse, played_on: str) -> None:
    lifetime = LIFETIME_WITH_CONSENT if request.consent else LIFETIME
    if request.consent:
        # One statement, as it rides on a day's first tap.
        RememberedPlayer.objects.bulk_create(
            [RememberedPlayer(player=request.player, until=timezone.now() + lifetime)],
            update_conflicts=True,
            unique_fields=["player"],
            update_fields=["until"],
        )
    response.set_cookie(
        COOKIE,
        cookie_value(request.player, played_on),
        max_age=lifetime,
        secure=settings.HTTPS,
        httponly=True,
        samesite="Lax",
    )


def _read_cookie(request: HttpRequest) -> tuple[UUID | None, str]:
    try:
        player, played_on = Signer(salt=COOKIE).unsign(request.COOKIES[COOKIE]).split(".")
    except (KeyError, BadSignature):
        return None, ""
    return UUID(player), played_on


def _played(request: HttpRequest, response: HttpResponse) -> bool:
    route = request.resolver_match
    in_a_game = route is not None and route.namespace in GAME_NAMESPACES
    return in_a_game and request.method == "POST" and response.status_code < 400
