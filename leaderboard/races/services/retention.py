"""Races as personal data: handing them over, deleting from them, and letting them lapse."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import UUID

from leaderboard.races.models import Race
from leaderboard.races.rules import seats
from leaderboard.races.rules.state import Room
from leaderboard.races.services import rooms


def export_player(player: UUID) -> list[dict[str, Any]]:
    """The games themselves are among the player's solitaire games."""
    return [
        {
            "room": race.code,
            "last_action": race.touched_at,
            "host": race.room.host == player,
            "seats": [
                {
                    "nickname": racer.nickname,
                    "in_the_room": not racer.gone,
                    "points": racer.points,
                    "last_place": racer.run.place if racer.run else None,
                }
                for racer in race.room.racers
                if racer.player == player
            ],
        }
        for race in Race.objects.with_player(player).order_by("touched_at")
    ]


def forget_player(player: UUID) -> None:
    _change_rooms_of(player, lambda room: seats.forget(room, player))


def merge_players(source: UUID, target: UUID) -> None:
    _change_rooms_of(source, lambda room: seats.merge(room, source, target))


def prune() -> int:
    return Race.objects.expired().delete()[0]


def _change_rooms_of(player: UUID, change: Callable[[Room], Room]) -> None:
    for race_id in Race.objects.with_player(player).order_by("id").values_list("id", flat=True):
        with suppress(Race.DoesNotExist), rooms.locked(race_id) as found:
            rooms.save(found, change(found.race.room))
