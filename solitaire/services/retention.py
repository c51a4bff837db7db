"""A player's games as personal data: handing them over, deleting them, and letting them lapse."""

from typing import Any, Final
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone

from pyramidsite.models import RememberedPlayer
from pyramidsite.privacy import players
from solitaire.models import Game

BATCH: Final = 1000


def export_player(player: UUID) -> list[dict[str, Any]]:
    return [
        {
            "id": game.id,
            "deal": game.deal,
            "status": game.status,
            "seconds": game.elapsed.total_seconds(),
            "moves": game.moves,
            "hints_used": len(game.hinted_positions),
            "unlimited": game.unlimited,
            "coached": game.coached,
            "first_try": game.first_try,
            "daily_date": game.daily_date,
            "past_daily": game.past_daily,
            "dismissed": game.dismissed,
            "started_at": game.started_at,
            "played_at": game.played_at,
            "finished_at": game.finished_at,
        }
        for game in Game.objects.of(player).order_by("started_at").iterator()
    ]


def forget_player(player: UUID) -> None:
    Game.objects.of(player).delete()


def prune() -> int:
    """Delete idle API games, and all the games of a player whose cookie has run out.

    A player who is still playing keeps every game, as statistics and first tries rest on them.
    """
    idle_since = timezone.now() - players.LIFETIME
    played_since = Game.objects.filter(player=OuterRef("player"), played_at__gte=idle_since)
    spared = RememberedPlayer.objects.filter(player=OuterRef("player"))
    # A scan, because an index on played_at would slow every tap.
    lapsed = Game.objects.filter(~Exists(played_since), ~Exists(spared), played_at__lt=idle_since)
    ids = list(lapsed.values_list("id", flat=True))
    # In batches, each judged again: locks stay short, and a player who has just returned is safe.
    return sum(
        lapsed.filter(id__in=ids[start : start + BATCH]).delete()[1].get(Game._meta.label, 0)
        for start in range(0, len(ids), BATCH)
    )
