"""Builds one viewer's view of a room."""

from datetime import datetime, timedelta
from uuid import UUID

from partygame.projection import visible_cards
from partygame.projection.types import (
    Award,
    HandSlot,
    LogLine,
    Me,
    OpenClaim,
    PendingRequest,
    PlayerView,
    PyramidSlot,
    Recap,
    Seat,
)
from partygame.rules import claims, hands, log, pyramid, quiz, rounds, seats
from partygame.rules.house import HAND_SIZE
from partygame.rules.state import Entry, Event, Gone, Hand, Person, Phase, Room

Seats = dict[int, Seat]


def view_for(
    room: Room, player: UUID | None, now: datetime, *, bot: int | None = None
) -> PlayerView:
    """The view of a browser or of a bot. With neither it is the TV's."""
    person = room.person_using(player) if player else None
    viewer = person.id if person else bot
    everyone = _seats(room, viewer, now)
    table = tuple(seat for seat in everyone.values() if seat.nickname)
    queue = tuple(
        OpenClaim(c.id, everyone[c.giver], everyone[c.target], c.challenged, c.by_host)
        for c in room.game.queue
    )
    names = {person.id: person.nickname for person in room.people}
    me = _me(room, everyone, viewer, now) if viewer else None
    return PlayerView(
        phase=room.phase,
        round=room.round,
        turn=room.game.turn,
        house=room.house,
        locked=room.locked,
        decks=room.house.decks_for(len(table)),
        spare=_spare(room),
        host=everyone[room.host] if room.host else None,
        seats=table,
        pyramid=tuple(_pyramid_slot(room, slot) for slot in range(pyramid.SIZE)),
        queue=queue,
        waiting_for=(queue[0].awaited,) if queue else _lagging(room, table, now),
        log=tuple(_log_line(entry, names) for entry in room.log),
        takeover=_takeover(room, everyone, viewer, now),
        seat_requests=tuple(
            PendingRequest(request.id, everyone[request.seat], request.player == player)
            for request in room.seat_requests
        ),
        recap=_recap(room, everyone) if room.phase is Phase.OVER else None,
        me=me,
        gone=None if person or not player else _gone(room, player),
        cannot_join=seats.why_cannot_join(room, player),
        cannot_deal_in=rounds.why_cannot_deal_in(room),
        changes_in=_changes_in(room, me, now),
    )


def _seats(room: Room, viewer: int | None, now: datetime) -> Seats:
    in_round, in_game = log.totals(room, room.game.turn), log.totals(room)
    scored = room.phase is Phase.OVER and quiz.was_held(room)

    def seat(person: Person, hand: Hand | None) -> Seat:
        basics = (person.id, person.nickname, bool(person.bot), person.id == room.host, person.away)
        if not hand:
            return Seat(*basics, watching=room.phase is not Phase.LOBBY)
        return Seat(
            *basics,
            slots=tuple(_hand_slot(room, hand, index, viewer, now) for index in range(HAND_SIZE)),
            looked=hand.has_looked,
            sitting_out=room.phase is Phase.PLAY and hand.sits_out == room.game.turn,
            answered_quiz=hand.recalled is not None,
            score=quiz.score(hand) if scored else None,
            drinks=in_round[person.id],
            total=in_game[person.id],
        )

    return {person.id: seat(person, room.game.hand(person.id)) for person in room.present}


def _hand_slot(room: Room, hand: Hand, index: int, viewer: int | None, now: datetime) -> HandSlot:
    if not (held := hand.slots[index]):
        return HandSlot(index, empty=True)
    queue = room.game.queue
    return HandSlot(
        index,
        empty=False,
        card=visible_cards.in_hand(room, hand, index, viewer, now),
        new=bool(held.drawn) and not held.seen,
        can_prove=bool(queue) and claims.can_prove(held, queue[0]),
        recalled=hand.recalled[index] if hand.recalled and room.phase is Phase.OVER else None,
    )


def _pyramid_slot(room: Room, slot: int) -> PyramidSlot:
    card = visible_cards.in_pyramid(room.game, slot)
    current = room.phase is Phase.PLAY and room.game.turned[-1:] == (slot,)
    return PyramidSlot(slot, card, pyramid.worth(slot, card), current)


def _me(room: Room, everyone: Seats, viewer: int, now: datetime) -> Me:
    seat, hand = everyone[viewer], room.game.hand(viewer)
    if not hand or room.phase is not Phase.PLAY:
        return Me(seat)
    look = hand.look_at(now)
    free_to_look = not look and not hands.has_open_claim(room, viewer)
    cannot_give = claims.why_cannot_give(room, hand, now)
    others = (other for other in everyone.values() if other.id != viewer and not cannot_give)
    return Me(
        seat,
        look_left=look.ends - now if look else None,
        first_look=bool(hand.first_look_at(now)),
        swaps=hand.swaps,
        new_slot=next((slot.index for slot in seat.slots if slot.new and free_to_look), None),
        claims_left=hand.claims_left,
        cannot_give=cannot_give,
        targets=tuple(other for other in others if claims.is_in_round(room, other.id)),
        can_sit_out=rounds.turn_to_sit_out(room, viewer),
        sits_out=hand.sits_out if (hand.sits_out or 0) >= room.game.turn else None,
    )


def _lagging(room: Room, table: tuple[Seat, ...], now: datetime) -> tuple[Seat, ...]:
    playing = [seat for seat in table if seat.slots and not seat.away]
    if room.phase is Phase.PLAY:
        looking = {hand.owner for hand in room.game.hands if hand.first_look_at(now)}
        return tuple(seat for seat in playing if not seat.looked or seat.id in looking)
    if room.phase is Phase.QUIZ:
        holding = (seat for seat in playing if not all(slot.empty for slot in seat.slots))
        return tuple(seat for seat in holding if not seat.answered_quiz)
    return ()


def _log_line(entry: Entry, names: dict[int, str]) -> LogLine:
    basics = (entry.id, entry.turn, entry.event, entry.who, names[entry.who])
    if not (claim := entry.claim):
        return LogLine(*basics)
    accepted = entry.event is Event.ACCEPTED
    return LogLine(
        *basics,
        giver=names[claim.giver],
        target=names[claim.target],
        shown=visible_cards.in_log(entry),
        drinks=entry.drinks,
        spared=entry.spared,
        host_answered=entry.by_host if accepted else claim.by_host,
        host_picked=entry.by_host and not accepted,
    )


def _takeover(
    room: Room, everyone: Seats, viewer: int | None, now: datetime
) -> PendingRequest | None:
    if not (asked := room.takeover):
        return None
    return PendingRequest(asked.id, everyone[asked.who], asked.who == viewer, asked.at - now)


def _recap(room: Room, everyone: Seats) -> Recap:
    memory, bluffer = (
        Award(tuple(everyone[who] for who in winners), count)
        for winners, count in (quiz.best_memory(room), quiz.best_bluffer(room))
    )
    return Recap(quiz.was_held(room), memory, bluffer)


def _spare(room: Room) -> int:
    if room.phase is not Phase.LOBBY:
        return len(room.game.deck)
    players = len(room.seated)
    return len(room.house.cards_for(players)) - pyramid.SIZE - players * HAND_SIZE


def _gone(room: Room, player: UUID) -> Gone | None:
    return next((person.gone for person in reversed(room.people) if person.player == player), None)


def _changes_in(room: Room, me: Me | None, now: datetime) -> timedelta | None:
    first_looks = filter(None, (hand.first_look_at(now) for hand in room.game.hands))
    waits = [moment - now for moment in (*room.deadlines, *(look.ends for look in first_looks))]
    return min([*waits, me.look_left] if me and me.look_left else waits, default=None)
