"""Joining, leaving, being away, and moving a seat to another phone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final
from uuid import UUID

from partygame.rules import claims, hands, log
from partygame.rules.checks import require_host, require_lobby
from partygame.rules.house import MAX_PLAYERS
from partygame.rules.state import BotMemory, Event, Gone, Person, Refused, Room, SeatRequest

# Two nicknames count as the same when this gives them the same key.
NameKey = Callable[[str], str]

MAX_SEAT_REQUESTS: Final = MAX_PLAYERS
MAX_DEPARTED: Final = MAX_PLAYERS
BOT_NAMES: Final = (
    "Cleo", "Tut", "Nefi", "Ramses", "Sphinx", "Giza", "Horus", "Luxor",
    "Nile", "Osiris", "Bastet", "Khufu", "Anubis", "Thoth", "Sobek", "Amun",
)  # fmt: skip


def open_room(player: UUID) -> Room:
    room, host = _add(Room(), player)
    return replace(room, host=host.id)


def join(room: Room, player: UUID, nickname: str, key: NameKey) -> Room:
    person = room.person_using(player)
    if person and person.nickname:
        return room
    if reason := why_cannot_join(room, player):
        raise Refused(reason)
    if _is_taken(room, nickname, key):
        raise Refused("Somebody here already has that nickname. Try another.")
    room = withdraw_seat_request(room, player)
    if not person:
        room, person = _add(room, player)
    return replace(
        room.with_person(replace(person, nickname=nickname)), host=room.host or person.id
    )


def why_cannot_join(room: Room, player: UUID | None) -> str | None:
    if room.locked and not (player and room.person_using(player)):
        return "This room is locked. Ask the host to unlock it."
    if len(room.seated) >= MAX_PLAYERS:
        return f"This room is full. It seats {MAX_PLAYERS} players."
    return None


def add_bot(room: Room, who: int, bots: int, key: NameKey) -> Room:
    """``bots`` is how many the host could view_for, so that a tap sent twice adds one."""
    require_host(room, who)
    require_lobby(room)
    if bots != sum(bool(person.bot) for person in room.seated):
        raise Refused("That bot has been added.")
    if reason := why_cannot_join(room, room.person(who).player):
        raise Refused(reason)
    name = next(name for name in BOT_NAMES if not _is_taken(room, name, key))
    room, person = _add(room, None)
    return room.with_person(replace(person, nickname=name, bot=BotMemory()))


def leave(room: Room, who: int) -> Room:
    return _remove_person(log.notice(room, Event.LEFT, who), who, Gone.LEFT)


def remove(room: Room, who: int, other: int) -> Room:
    require_host(room, who)
    if other == who:
        raise Refused("To go, leave the room.")
    return _remove_person(log.notice(room, Event.REMOVED, other), other, Gone.REMOVED)


def mark_away(room: Room, who: int, other: int) -> Room:
    """Nobody waits for a player who is away, and nobody can give them drinks."""
    require_host(room, who)
    person = room.person(other)
    if person.away:
        return room
    room = claims.cancel(room.with_person(replace(person, away=True)), other)
    return log.notice(room, Event.AWAY, other)


def mark_back(room: Room, who: int, other: int) -> Room:
    if who != other:
        require_host(room, who)
    person = room.person(other)
    if not person.away:
        return room
    return log.notice(room.with_person(replace(person, away=False)), Event.BACK, other)


def request_seat(room: Room, player: UUID, seat: int) -> Room:
    """Ask the host to move a seat to this browser. A locked or a full room allows it too."""
    asker, wanted = room.person_using(player), room.person(seat)
    if wanted.bot or not wanted.nickname or wanted == asker:
        raise Refused("That seat cannot be claimed.")
    if asker and room.game.hand(asker.id):
        raise Refused("You already have a seat.")
    if any(request.player == player and request.seat == seat for request in room.seat_requests):
        return room
    room, id_ = withdraw_seat_request(room, player).take_id()
    if len(room.seat_requests) >= MAX_SEAT_REQUESTS:
        raise Refused("The host has too many requests to answer. Try again shortly.")
    return replace(room, seat_requests=(*room.seat_requests, SeatRequest(id_, player, seat)))


def withdraw_seat_request(room: Room, player: UUID) -> Room:
    requests = tuple(request for request in room.seat_requests if request.player != player)
    return replace(room, seat_requests=requests)


def answer_seat_request(room: Room, who: int, request_id: int, *, approve: bool) -> Room:
    require_host(room, who)
    request = next((request for request in room.seat_requests if request.id == request_id), None)
    if not request:
        raise Refused("That request has been answered.")
    room = withdraw_seat_request(room, request.player)
    if not approve:
        return _record_departure(room, request.player, Gone.DECLINED)
    if asker := room.person_using(request.player):
        room = replace(room, host=request.seat if asker.id == room.host else room.host)
        room = _remove_person(room, asker.id, Gone.LEFT)
    seat = room.person(request.seat)
    room = room.with_person(replace(seat, player=request.player, away=False))
    room = _record_departure(hands.end_look(room, seat.id), seat.player, Gone.REPLACED)
    return log.notice(room, Event.NEW_PHONE, seat.id)


def forget(room: Room, player: UUID) -> Room:
    """Take a browser out of the room and wipe its nickname, from the log as well."""
    if person := room.person_using(player):
        room = leave(room, person.id)
    people = tuple(
        replace(person, player=None, nickname="") if person.player == player else person
        for person in room.people
    )
    return withdraw_seat_request(replace(room, people=people), player)


def merge(room: Room, source: UUID, target: UUID) -> Room:
    """Two browsers have become one player, who can have only one seat."""
    pair = [person for person in room.present if person.player in {source, target}]
    if len(pair) == 2:
        # One that holds cards stays, else one with a name, else the earlier.
        kept, spare = sorted(pair, key=lambda p: (not room.game.hand(p.id), not p.nickname))
        room = replace(room, host=kept.id if room.host == spare.id else room.host)
        room = (
            leave(room, spare.id) if spare.nickname else _remove_person(room, spare.id, Gone.LEFT)
        )
    if pair or any(request.player == target for request in room.seat_requests):
        room = withdraw_seat_request(room, source)
    if any(person.player == source for person in pair):
        room = withdraw_seat_request(room, target)
    people = tuple(replace(p, player=target) if p.player == source else p for p in room.people)
    asked = tuple(
        replace(r, player=target) if r.player == source else r for r in room.seat_requests
    )
    return replace(room, people=people, seat_requests=asked)


def _is_taken(room: Room, nickname: str, key: NameKey) -> bool:
    return key(nickname) in {key(person.nickname) for person in room.seated}


def _add(room: Room, player: UUID | None) -> tuple[Room, Person]:
    """Add a person, and drop those long gone whom the log does not name."""
    room, id_ = room.take_id()
    named = {entry.who for entry in room.log}
    named |= {who for e in room.log if e.claim for who in (e.claim.giver, e.claim.target)}
    unnamed = [person for person in room.people if person.gone and person.id not in named]
    kept = (person for person in room.people if person not in unnamed[:-MAX_DEPARTED])
    person = Person(id_, player)
    return replace(room, people=(*kept, person)), person


def _record_departure(room: Room, player: UUID | None, reason: Gone) -> Room:
    room, person = _add(room, player)
    return room.with_person(replace(person, gone=reason))


def _remove_person(room: Room, who: int, reason: Gone) -> Room:
    room = claims.cancel(room.with_person(replace(room.person(who), gone=reason)), who)
    game = room.game
    if hand := game.hand(who):
        discards = (*game.discards, *(held.card for held in hand.held))
        others = tuple(other for other in game.hands if other != hand)
        room = replace(room, game=replace(game, hands=others, discards=discards))
    room = replace(room, seat_requests=tuple(r for r in room.seat_requests if r.seat != who))
    if room.takeover and who in {room.takeover.who, room.host}:
        room = replace(room, takeover=None)
    return _find_host(room) if who == room.host else room


def _find_host(room: Room) -> Room:
    """The role goes to the longest-seated person, or else to the next who joins."""
    people = sorted((person for person in room.seated if not person.bot), key=lambda p: p.away)
    if not people:
        return replace(room, host=None, locked=False)
    return log.notice(replace(room, host=people[0].id), Event.NEW_HOST, people[0].id)
