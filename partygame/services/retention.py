"""Rooms as personal data: handing them over, deleting from them, and letting them lapse."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from partygame.automation import timers
from partygame.models import Party
from partygame.rules import log, seats
from partygame.services.rooms import save_room


def export_player(player: UUID) -> list[dict[str, Any]]:
    """What the rooms hold about a player, less the cards, which are the game's secrets."""
    return [
        {
            "room": party.code,
            "last_action": party.touched_at.isoformat(),
            "seats": [
                {
                    "nickname": person.nickname,
                    "host": person.id == party.room.host,
                    "in_the_room": not person.gone,
                    "total": log.totals(party.room)[person.id],
                    "log": [
                        {"round": entry.turn, "event": entry.event.value, "drinks": entry.drinks}
                        for entry in party.room.log
                        if entry.who == person.id
                    ],
                }
                for person in party.room.people
                if person.player == player
            ],
        }
        for party in Party.objects.with_player(player).order_by("touched_at")
    ]


@transaction.atomic
def forget_player(player: UUID) -> None:
    for party in Party.objects.with_player(player).order_by("id").select_for_update():
        save_room(party, timers.wake_bots(seats.forget(party.room, player), timezone.now()))


def merge_players(source: UUID, target: UUID) -> None:
    for party in Party.objects.with_player(source).order_by("id").select_for_update():
        save_room(party, timers.wake_bots(seats.merge(party.room, source, target), timezone.now()))


def prune() -> int:
    return Party.objects.expired().delete()[0]
