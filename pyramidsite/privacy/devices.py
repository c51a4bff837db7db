"""Which player a browser is.

A browser's ``device`` never changes. Its player does, when devices are linked or forgotten, so the
player in its cookie is only the last one that it heard of. ``Device`` has the truth.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, Final, TypeVar
from uuid import UUID, uuid5

from django.contrib.postgres.functions import RandomUUID
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from pyramidsite.core.dates import today
from pyramidsite.database.locks import PlayerMoved
from pyramidsite.models import Device, RetiredPlayer
from pyramidsite.web.request import SiteRequest

View = TypeVar("View", bound=Callable[..., Any])

# Longer than any cookie lasts, with a day for a page that was left open.
LIFETIME: Final = timedelta(days=367)
# Longer than any page goes without hearing of its player's move.
RETIRED_LIFETIME: Final = timedelta(days=7)
NO_PLAYER: Final = {"api", "admin"}  # namespaces


def trusts_cookie(view: View) -> View:
    """Spares a view the query that finds the browser's player: a tap, or a page with no player.

    An id that has moved owns nothing, so the view finds nothing and is run again as the new one.
    """
    view.trusts_cookie = True  # type: ignore[attr-defined]
    return view


class DeviceMiddleware(MiddlewareMixin):
    def process_view(self, request: SiteRequest, view: Callable[..., Any], *_: Any) -> None:
        if not hasattr(view, "trusts_cookie"):
            refresh_player(request)

    def process_exception(self, request: SiteRequest, error: Exception) -> HttpResponse | None:
        """A view that failed because its player had moved has changed nothing. Run it again."""
        route = request.resolver_match
        while route and _may_have_moved(error) and refresh_player(request):
            try:
                return route.func(request, *route.args, **route.kwargs)  # type: ignore[no-any-return]
            except Exception as again:
                if not _may_have_moved(again):
                    raise
                error = again
        return None


def refresh_player(request: SiteRequest) -> bool:
    """Brings ``request.player`` up to date, and says whether it changed."""
    route = request.resolver_match
    # A newcomer's form may be the second copy of one that has linked it.
    unknown = request.is_newcomer and request.method != "POST"
    if unknown or not route or NO_PLAYER.intersection(route.namespaces):
        return False
    row = Device.objects.filter(id=request.device)
    player, seen_on = row.values_list("player", "seen_on").first() or (request.player, today())
    if seen_on != today():
        row.update(seen_on=today())
    changed, request.player = player != request.player, player
    return changed


def first_device(player: UUID) -> UUID:
    """The browser in which a player began. Its cookie need not name it."""
    return uuid5(player, "device")


def devices_of(player: UUID) -> QuerySet[Device]:
    """None at all for a player who has only ever been one browser."""
    return Device.objects.filter(player=player).order_by("-seen_on", "id")


def record(device: Device) -> None:
    Device.objects.update_or_create(
        id=device.id, defaults={"player": device.player, "name": device.name, "seen_on": today()}
    )


def move(source: UUID, target: UUID) -> None:
    """The caller has locked both players."""
    if not devices_of(source).update(player=target):
        Device.objects.get_or_create(id=first_device(source), defaults={"player": target})
    RetiredPlayer.objects.create(player=source)


def cut_off(devices: QuerySet[Device]) -> None:
    """Each becomes a new player. With no row, it would be whoever its cookie says."""
    devices.update(player=RandomUUID(), name="")


def prune() -> int:
    RetiredPlayer.objects.filter(retired_at__lt=timezone.now() - RETIRED_LIFETIME).delete()
    return Device.objects.filter(seen_on__lt=today() - LIFETIME).delete()[0]


def _may_have_moved(error: Exception) -> bool:
    return isinstance(error, PlayerMoved | Http404 | PermissionDenied)
