"""Everything that is held about one player, across the apps."""

from typing import Any, Final
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from pyramidsite.core.apps import site_apps
from pyramidsite.database.locks import lock_player
from pyramidsite.models import RememberedPlayer

FORMAT: Final = 1


def export(player: UUID) -> dict[str, Any]:
    remembered = RememberedPlayer.objects.filter(player=player).first()
    data = {
        "format": FORMAT,
        "exported_at": timezone.now(),
        "player": player,
        "remembered_until": remembered.until if remembered else None,
    }
    for app in reversed(site_apps()):
        data |= app.export(player)
    return data


@transaction.atomic
def forget(player: UUID) -> None:
    lock_player(player)
    for app in site_apps():
        app.forget(player)
    RememberedPlayer.objects.filter(player=player).delete()
