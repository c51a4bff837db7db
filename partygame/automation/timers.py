"""What happens in a room without a tap: a takeover falls due, and the bots move.

No process keeps a timer. Each screen is told when the next thing is due and asks again then, so
any server can carry a room on, also after a restart.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import Final

from partygame.automation import bots
from partygame.rules import hosting
from partygame.rules.state import Phase, Room

BOT_PAUSE: Final = timedelta(seconds=1.2)


def is_due(room: Room, now: datetime) -> bool:
    return any(moment <= now for moment in room.deadlines)


def catch_up(room: Room, now: datetime, chance: Random) -> Room:
    room = hosting.complete_takeover(room, now)
    if not room.bots_move_at or now < room.bots_move_at:
        return room
    room = replace(room, bots_move_at=None)
    moved = bots.move(room, now, chance)
    # Changes of mind do not count: a second beat would hint that a bot had something to hide.
    return wake_bots(moved, now) if moved.game != room.game else moved


def wake_bots(room: Room, now: datetime) -> Room:
    """Give the bots a beat after any change. The pause never depends on their cards."""
    playing = room.phase in {Phase.PLAY, Phase.QUIZ} and any(person.bot for person in room.seated)
    return replace(room, bots_move_at=room.bots_move_at or now + BOT_PAUSE) if playing else room
