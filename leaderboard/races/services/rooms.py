"""Opening and finding rooms, and keeping them up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from leaderboard.races.models import Race
from leaderboard.races.rules import heats
from leaderboard.races.rules.state import Progress, Room
from pyramidsite.core import room_codes
from pyramidsite.database.locks import lock_player
from pyramidsite.web import live
from solitaire.models import Game
from solitaire.rules.timeline import left_at


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A race and its games at one moment."""

    race: Race
    games: heats.Games
    now: datetime


@transaction.atomic
def host(player: UUID) -> Race:
    """Open a room, or return to the player's own if nobody has joined it yet."""
    lock_player(player)
    now = timezone.now()
    unused = (race for race in races_of(player) if not race.room.last_id)
    if race := next(unused, None):
        with locked(race.id) as found:
            found.race.touched_at = now
            found.race.save(update_fields=["touched_at"])
        return race
    race = Race()
    race.set_room(Room(host=player, host_seen_at=now))
    race.save_with_new_code()
    return race


def find(typed_code: str) -> Race | None:
    code = room_codes.read_code(typed_code)
    return Race.objects.live().filter(code=code).first() if code else None


def races_of(player: UUID) -> list[Race]:
    """The rooms that a player can go back to, the latest first."""
    races = Race.objects.live().with_player(player).order_by("-touched_at")
    return [race for race in races if race.room.host == player or race.room.racer_of(player)]


def up_to_date(race: Race) -> Snapshot:
    """The race once everything that has fallen due has happened."""
    found = _snapshot(race)
    if heats.advance(race.room, found.games, found.now) == race.room:
        return found
    with locked(race.id) as settled:
        return settled


@contextmanager
def locked(race_id: UUID) -> Iterator[Snapshot]:
    """Locks the race and brings it up to date, or raises Race.DoesNotExist."""
    with transaction.atomic():
        found = _snapshot(Race.objects.select_for_update().get(id=race_id))
        save(found, found.race.room)
        yield found


def save(found: Snapshot, room: Room) -> None:
    race, before = found.race, found.race.room
    room = heats.advance(room, found.games, found.now)
    if room == before:
        return
    if room.heat and room.heat != before.heat:
        end = min(room.heat.ends_at, found.now) if room.heat.over else room.heat.ends_at
        Game.objects.filter(id__in=room.games).end_race_by(end)
    race.set_room(room)
    race.version += 1
    race.save(update_fields=["state", "players", "version", "touched_at"])
    live.announce(race)


def note_progress(race_id: UUID, *, finished: bool) -> None:
    """Only a new version: screens read the cards left from the games."""
    live.announce_change(Race, race_id)
    if finished and (race := Race.objects.filter(id=race_id).first()):
        up_to_date(race)


def progress_of(room: Room) -> heats.Games:
    if not (heat := room.running):
        return {}
    # A game can be played on after the end. Its timeline knows how it stood then.
    limit = (heat.ends_at - heat.starts_at) / timedelta(milliseconds=1)
    games = Game.objects.filter(id__in=room.games)
    found = {}
    for game, steps, moves, won_at in games.values_list(
        "id", "timeline", "move_count", "finished_at"
    ):
        if won_at and won_at <= heat.ends_at:
            found[game] = Progress(0, moves, won_at - heat.starts_at)
        else:
            found[game] = Progress(left_at(steps, limit), moves)
    return found


def _snapshot(race: Race) -> Snapshot:
    now = timezone.now()
    return Snapshot(race, progress_of(race.room), now)
