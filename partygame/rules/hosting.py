"""The host's role: house rules, the lock, and who holds the role."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Final

from partygame.rules import log
from partygame.rules.checks import require_host, require_lobby
from partygame.rules.house import CAPS, TWO_DECKS_REQUIRED, House
from partygame.rules.state import Event, Refused, Room, Takeover

TIME_TO_REFUSE: Final = timedelta(seconds=30)


def set_house(room: Room, who: int, house: House) -> Room:
    require_host(room, who)
    require_lobby(room)
    if house.cap not in {None, *CAPS}:
        raise Refused("Pick one of the caps on offer.")
    if house.decks not in {None, 1, 2}:
        raise Refused("Play with one deck or two.")
    if house.decks == 1 and room.house.decks != 1 and len(room.seated) >= TWO_DECKS_REQUIRED:
        raise Refused(f"{TWO_DECKS_REQUIRED} players or more need two decks.")
    return replace(room, house=house)


def lock(room: Room, who: int, *, locked: bool) -> Room:
    require_host(room, who)
    return replace(room, locked=locked)


def hand_over(room: Room, who: int, heir: int) -> Room:
    require_host(room, who)
    if heir == who or room.person(heir).bot:
        raise Refused("Pick another person to be the host.")
    return log.notice(replace(room, host=heir, takeover=None), Event.NEW_HOST, heir)


def ask_to_take_over(room: Room, who: int, now: datetime) -> Room:
    if who == room.host:
        raise Refused("You are the host.")
    if room.takeover:
        raise Refused(f"{room.person(room.takeover.who).nickname} has already asked.")
    room, id_ = room.take_id()
    return replace(room, takeover=Takeover(id_, who, now + TIME_TO_REFUSE))


def refuse_takeover(room: Room, who: int, takeover_id: int) -> Room:
    """The host refuses, or the player who asked thinks better of it."""
    if not room.takeover or room.takeover.id != takeover_id:
        raise Refused("That request has been answered.")
    if who != room.takeover.who:
        require_host(room, who)
    return replace(room, takeover=None)


def complete_takeover(room: Room, now: datetime) -> Room:
    if room.host and room.takeover and now >= room.takeover.at:
        return hand_over(room, room.host, room.takeover.who)
    return room
