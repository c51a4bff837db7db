"""Each function that changes a room is one transaction, with the room's row locked."""

from collections.abc import Mapping
from dataclasses import replace
from random import SystemRandom
from typing import Any, Final
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from leaderboard.nicknames import BadNickname, nickname_key
from leaderboard.services import accept_nickname
from partygame.automation import timers
from partygame.models import Party
from partygame.rules import pacing, seats
from partygame.rules.state import Phase, Refused, Room
from partygame.services import actions
from pyramidsite.core import room_codes
from pyramidsite.database.locks import lock_player
from pyramidsite.monitoring import counts
from pyramidsite.web import live

CHANCE: Final = SystemRandom()


@transaction.atomic
def host(player: UUID) -> Party:
    """Open a room, or return to the player's own if nobody has joined it yet."""
    # There is no row to lock yet, and a tap sent twice at once must open one room.
    lock_player(player)
    for party in rooms_of(player):
        if party.room.phase is Phase.LOBBY and not party.room.seated:
            party.touched_at = timezone.now()
            party.save(update_fields=["touched_at"])
            return party
    party = Party()
    party.set_room(seats.open_room(player))
    try:
        party.save_with_new_code()
    except IntegrityError:
        raise Refused("Every room is taken just now. Try again in a moment.") from None
    return party


def find(typed_code: str) -> Party | None:
    code = room_codes.read_code(typed_code)
    return Party.objects.live().filter(code=code).first() if code else None


def up_to_date(party: Party, *, on_tv: bool = False) -> Party:
    """The room once everything that has fallen due has happened.

    A TV that asks as the lesson opens is known to be on, and takes the lesson from the phones.
    """
    now = timezone.now()
    takes_lesson = on_tv and pacing.tv_can_take_lesson(party.room, now)
    if not takes_lesson and not timers.is_due(party.room, now):
        return party
    with transaction.atomic():
        party = Party.objects.get_live(party.id, lock=True)
        room = timers.catch_up(party.room, timezone.now(), CHANCE)
        save_room(party, replace(room, lesson_on_tv=True) if takes_lesson else room)
    return party


@transaction.atomic
def act(party_id: UUID, player: UUID, action: str, fields: Mapping[str, Any]) -> Party:
    """Raises ``Refused``, and changes nothing, if the rules do not allow it."""
    if action in actions.FOR_ANYONE:
        lock_player(player)
    if action == "join":
        fields = {"nickname": _accept_nickname(fields["nickname"])}
    elif action == "start" and fields["nickname"].strip():
        fields = {**fields, "nickname": _accept_nickname(fields["nickname"])}
    party = Party.objects.get_live(party_id, lock=True)
    # Read only now: a look must not be cut short by the wait for the lock.
    now = timezone.now()
    room = timers.catch_up(party.room, now, CHANCE)
    party.touched_at = now
    tap = actions.Tap(player, fields, now, CHANCE, nickname_key)
    save_room(party, actions.perform(room, action, tap))
    return party


def rooms_of(player: UUID) -> list[Party]:
    """The rooms that a player can go back to, the latest first."""
    parties = Party.objects.live().with_player(player).order_by("-touched_at")
    return [party for party in parties if party.room.person_using(player)]


def save_room(party: Party, room: Room) -> None:
    if room != party.room:
        if room.phase is Phase.PLAY and party.room.phase is not Phase.PLAY:
            counts.add("parties")
        party.set_room(room)
        party.version += 1
        party.save(update_fields=["state", "players", "version", "touched_at"])
        live.announce(party)


def _accept_nickname(nickname: str) -> str:
    try:
        return accept_nickname(nickname)
    except BadNickname as error:
        raise Refused(str(error)) from error
