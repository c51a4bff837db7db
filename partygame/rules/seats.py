"""Joining, leaving, being away, and moving a seat to another phone."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Final
from uuid import UUID

from partygame.rules import claims, hands, log
from partygame.rules.checks import require_host, require_lobby
from partygame.rules.hosting import TIME_TO_REFUSE
from partygame.rules.house import MAX_PLAYERS
from partygame.rules.state import BotMemory, Event, Gone, Person, Phase, Refused, Room, SeatRequest

# Two nicknames count as the same when this gives them the same key.
NameKey = Callable[[str], str]

MAX_SEAT_REQUESTS: Final = MAX_PLAYERS
MAX_DEPARTED: Final = MAX_PLAYERS
MAX_DECLINES: Final = 3
REMOVED: Final = "The host removed you from this room, and only the host can let you back in."
BOT_NAMES: Final = (
    "Cleo", "Tut", "Nefi", "Ramses", "Sphinx", "Giza", "Horus", "Luxor",
    "Nile", "Osiris", "Bastet", "Khufu", "Anubis", "Thoth", "Sobek", "Amun",
)  # fmt: skip


class NameTaken(Refused):
    """By a person, who may be the very one who typed it, on another phone."""

    def __init__(self, owner: Person) -> None:
        offer = f"If it is you, tap “I am {owner.nickname}”. If not, try another."
        super().__init__(f"Somebody here already has that nickname. {offer}")
        self.seat = owner.id


def open_room(player: UUID) -> Room:
    room, host = _add(Room(), player)
    return replace(room, host=host.id)


def join(room: Room, player: UUID, nickname: str, key: NameKey) -> Room:
    """Somebody who has joined already takes the new nickname, unless they hold cards."""
    person = room.person_using(player)
    if person and room.game.hand(person.id):
        if key(person.nickname) == key(nickname):
            return room
        raise Refused(
            f"You are in this game as {person.nickname}, and keep that name until it ends."
        )
    # This comes first, because a locked or a full room still gives a seat back.
    if (owner := _owner(room, nickname, key)) and owner != person:
        if owner.bot or why_cannot_ask(room, player):
            raise Refused("Somebody here already has that nickname. Try another.")
        raise NameTaken(owner)
    if not (person and person.nickname) and (reason := why_cannot_join(room, player)):
        raise Refused(reason)
    room = withdraw_seat_request(room, player)
    if not person:
        room, person = _return(room, player, nickname, key)
    if not person:
        room, person = _add(room, player)
    room = room.with_person(replace(person, nickname=nickname, declined=False))
    return with_figures(replace(room, host=room.host or person.id))


def why_cannot_join(room: Room, player: UUID | None) -> str | None:
    if player and _was_removed(room, player):
        return REMOVED
    if room.locked and not (player and room.person_using(player)):
        return "This room is locked. Ask the host to unlock it."
    if len(room.seated) >= MAX_PLAYERS:
        return f"This room is full. It seats {MAX_PLAYERS} players."
    return None


def add_bot(room: Room, who: int, bots: int, key: NameKey) -> Room:
    """``bots`` is how many the host could see, so that a tap sent twice adds one."""
    require_host(room, who)
    require_lobby(room)
    if bots != sum(bool(person.bot) for person in room.seated):
        raise Refused("That bot has been added.")
    if reason := why_cannot_join(room, room.person(who).player):
        raise Refused(reason)
    name = next(name for name in BOT_NAMES if not _owner(room, name, key))
    room, person = _add(room, None)
    return with_figures(room.with_person(replace(person, nickname=name, bot=BotMemory())))


def leave(room: Room, who: int) -> Room:
    return _remove_person(log.notice(room, Event.LEFT, who), who, Gone.LEFT)


def remove(room: Room, who: int, other: int) -> Room:
    require_host(room, who)
    if other == who:
        raise Refused("To go, leave the room.")
    if player := room.person(other).player:
        room = withdraw_seat_request(room, player)
    return _remove_person(log.notice(room, Event.REMOVED, other), other, Gone.REMOVED)


def readmit(room: Room, who: int, other: int) -> Room:
    """Let somebody who was removed join again."""
    require_host(room, who)
    for person in room.people:
        if person.id == other and person.gone is Gone.REMOVED:
            return room.with_person(replace(person, gone=Gone.LEFT))
    raise Refused("That player can join again already.")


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


def request_seat(room: Room, player: UUID, seat: int, now: datetime) -> Room:
    """Ask the host to move a seat to this browser. A locked or a full room allows it too."""
    asker, wanted = room.person_using(player), room.person(seat)
    if wanted.bot or not (wanted.nickname or seat == room.host) or wanted == asker:
        raise Refused("That seat cannot be claimed.")
    if reason := why_cannot_ask(room, player):
        raise Refused(reason)
    if any(request.player == player and request.seat == seat for request in room.seat_requests):
        return room
    room, id_ = withdraw_seat_request(room, player).take_id()
    if len(room.seat_requests) >= MAX_SEAT_REQUESTS:
        raise Refused("The host has too many requests to answer. Try again shortly.")
    # With nobody else there to take over and approve, the old phone's silence is the approval.
    others = [p for p in room.seated if not (p.bot or p.away or p.id == seat or p.player == player)]
    at = now + TIME_TO_REFUSE if seat == room.host and not others else None
    return replace(room, seat_requests=(*room.seat_requests, SeatRequest(id_, player, seat, at)))


def why_cannot_ask(room: Room, player: UUID) -> str | None:
    if asker := room.person_using(player):
        if room.game.hand(asker.id):
            return "You already have a seat."
        if asker.id == room.host:
            return "The host cannot ask for a seat. Make somebody else the host first."
    elif _was_removed(room, player):
        return REMOVED
    if sum(p.player == player and p.gone is Gone.DECLINED for p in room.people) >= MAX_DECLINES:
        return "The host has said no several times, so you cannot ask again."
    return None


def withdraw_seat_request(room: Room, player: UUID) -> Room:
    """Also puts away the news that a request was declined."""
    if (person := room.person_using(player)) and person.declined:
        room = room.with_person(replace(person, declined=False))
    requests = tuple(request for request in room.seat_requests if request.player != player)
    return replace(room, seat_requests=requests)


def answer_seat_request(room: Room, who: int, request_id: int, *, approve: bool) -> Room:
    require_host(room, who)
    request = next((request for request in room.seat_requests if request.id == request_id), None)
    if not request:
        raise Refused("That request has been answered.")
    if not approve:
        return _decline(room, request)
    if request.player == room.person(who).player:
        raise Refused("You cannot approve your own request.")
    return _move_seat(room, request)


def grant_unrefused(room: Room, now: datetime) -> Room:
    """A lone host's seat moves once the old phone has had its time to refuse."""
    for request in room.seat_requests:
        if request.granted_at and now >= request.granted_at:
            if request.seat != room.host or why_cannot_ask(room, request.player):
                return _decline(room, request)
            return _move_seat(room, request)
    return room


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


def with_figures(room: Room) -> Room:
    """Give a figure to each named person without one: if possible, one that nobody has had."""
    for person in room.people:
        if person.nickname and person.figure is None:
            seated, ever = ({p.figure for p in group} for group in (room.seated, room.people))
            figure = min(range(MAX_PLAYERS), key=lambda each: (each in seated, each in ever))
            room = room.with_person(replace(person, figure=figure))
    return room


def _was_removed(room: Room, player: UUID) -> bool:
    removed = any(p.player == player and p.gone is Gone.REMOVED for p in room.people)
    return removed and not room.person_using(player)


def _return(room: Room, player: UUID, nickname: str, key: NameKey) -> tuple[Room, Person | None]:
    """Somebody who left is known by their nickname or else their browser, and keeps their total."""
    left = [p for p in reversed(room.people) if p.gone is Gone.LEFT and p.nickname and not p.bot]
    known = [p for p in left if key(p.nickname) == key(nickname)]
    known += [p for p in left if p.player == player]
    if not known or room.phase is Phase.LOBBY:
        return room, None
    old = known[0]
    figure = None if old.figure in {person.figure for person in room.seated} else old.figure
    person = replace(old, player=player, gone=None, away=False, figure=figure)
    return log.notice(room.with_person(person), Event.RETURNED, person.id), person


def _decline(room: Room, request: SeatRequest) -> Room:
    room = withdraw_seat_request(room, request.player)
    if asker := room.person_using(request.player):
        room = room.with_person(replace(asker, declined=True))
    return _record_departure(room, request.player, Gone.DECLINED)


def _move_seat(room: Room, request: SeatRequest) -> Room:
    room = withdraw_seat_request(room, request.player)
    for rival in room.seat_requests:
        if rival.seat == request.seat:
            room = _decline(room, rival)
    if asker := room.person_using(request.player):
        room = _remove_person(room, asker.id, Gone.LEFT)
    seat = room.person(request.seat)
    room = room.with_person(replace(seat, player=request.player, away=False))
    room = _record_departure(hands.end_look(room, seat.id), seat.player, Gone.REPLACED)
    return log.notice(room, Event.NEW_PHONE, seat.id)


def _owner(room: Room, nickname: str, key: NameKey) -> Person | None:
    return next((person for person in room.seated if key(person.nickname) == key(nickname)), None)


def _add(room: Room, player: UUID | None) -> tuple[Room, Person]:
    """Add a person, and drop those long gone whom no log or recap names."""
    room, id_ = room.take_id()
    named = {entry.who for entry in room.log}
    named |= {who for e in room.log if e.claim for who in (e.claim.giver, e.claim.target)}
    named |= {room.held_by or 0}
    if last := room.last_result:
        named |= {each.who for each in last.standings} | {each.target for each in last.bluffs}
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
    people = sorted((p for p in room.present if not p.bot), key=lambda p: (p.away, not p.nickname))
    if not people:
        return replace(room, host=None, locked=False)
    return log.notice(replace(room, host=people[0].id), Event.NEW_HOST, people[0].id)
