"""Every button in a room, by name: which rule it calls, and with which fields of its form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Final
from uuid import UUID

from partygame.automation import timers
from partygame.rules import claims, hands, hosting, pacing, rounds, seats
from partygame.rules.ending import quiz
from partygame.rules.state import Refused, Room
from solitaire.cards import Card


@dataclass(frozen=True, slots=True)
class Tap:
    player: UUID
    fields: Mapping[str, Any]  # cleaned by the action's form
    now: datetime
    chance: Random
    name_key: seats.NameKey

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def shuffle(self, room: Room) -> list[Card]:
        cards = room.house.cards_for(len(room.seated))
        return self.chance.sample(cards, len(cards))


def perform(room: Room, name: str, tap: Tap) -> Room:
    if name in FOR_ANYONE:
        after = FOR_ANYONE[name](room, tap)
    elif person := room.person_using(tap.player):
        after = FOR_MEMBERS[name](room, person.id, tap)
    else:
        raise Refused("You are not in this room. Join it first.")
    return room if after == room else timers.after_change(after, tap.now)


def _give(room: Room, who: int, tap: Tap) -> Room:
    return claims.give(room, who, tap["seat"], tap["round"], tap["left"], tap.now)


def _start(room: Room, who: int, tap: Tap) -> Room:
    if tap["nickname"].strip() and not room.person(who).nickname:
        room = seats.join(room, tap.player, tap["nickname"], tap.name_key)
    return pacing.open_with_lesson(
        rounds.start(room, who, tap["round"], tap.shuffle(room)), tap.now
    )


def _turn(room: Room, who: int, tap: Tap) -> Room:
    return rounds.turn(room, who, tap["round"], tap["slot"], tap["drop"], tap.chance.choice)


FOR_ANYONE: Final[dict[str, Callable[[Room, Tap], Room]]] = {
    "join": lambda r, t: seats.join(r, t.player, t["nickname"], t.name_key),
    "request-seat": lambda r, t: seats.request_seat(r, t.player, t["seat"], t.now),
    "withdraw-request": lambda r, t: seats.withdraw_seat_request(r, t.player),
}

FOR_MEMBERS: Final[dict[str, Callable[[Room, int, Tap], Room]]] = {
    # A player's cards
    "look": lambda r, who, t: hands.first_look(r, who, t.now),
    "swap": lambda r, who, t: hands.swap(r, who, (t["slot"], t["with"]), t["swaps"], t.now),
    "sort": lambda r, who, t: hands.sort(r, who, t.now),
    "look-new": lambda r, who, t: hands.look_at_new_card(r, who, t["slot"], t.now),
    "end-look": lambda r, who, t: hands.end_look(r, who),
    "ask-look": lambda r, who, t: hands.ask_to_look_again(r, who),
    "answer-look": lambda r, who, t: hands.answer_look_request(
        r, who, t["seat"], approve=t["approve"]
    ),
    "recall": lambda r, who, t: quiz.recall(r, who, t["round"], t["ranks"]),
    # Claims
    "give": _give,
    "pass": lambda r, who, t: claims.pass_(r, who, t["round"]),
    "accept": lambda r, who, t: claims.accept(r, who, t["claim"]),
    "challenge": lambda r, who, t: claims.challenge(r, who, t["claim"]),
    "show": lambda r, who, t: claims.show(r, who, t["claim"], t["slot"]),
    "skip": lambda r, who, t: claims.skip(r, who, t["claim"]),
    # The course of the game
    "start": _start,
    "turn": _turn,
    "hold": lambda r, who, t: pacing.hold(r, who, t["round"]),
    "resume": lambda r, who, t: pacing.resume(r, t["round"]),
    "skip-show": lambda r, who, t: pacing.skip_show(r, who, t["round"]),
    "quiz": lambda r, who, t: rounds.start_quiz(r, who, t["round"], t["drop"]),
    "finish": lambda r, who, t: rounds.finish(r, who, t["round"], t["drop"], early=t["early"]),
    "rematch": lambda r, who, t: rounds.rematch(r, who, t["round"], t.shuffle(r)),
    "lobby": lambda r, who, t: rounds.back_to_lobby(r, who, t["round"]),
    # Seats
    "sit-out": lambda r, who, t: rounds.sit_out(r, who, t["round"]),
    "sit-in": lambda r, who, t: rounds.sit_back_in(r, who),
    "leave": lambda r, who, t: seats.leave(r, who),
    "add-bot": lambda r, who, t: seats.add_bot(r, who, t["bots"], t.name_key),
    "deal-in": lambda r, who, t: rounds.deal_in(r, who, t["seat"]),
    "away": lambda r, who, t: seats.mark_away(r, who, t["seat"]),
    "back": lambda r, who, t: seats.mark_back(r, who, t["seat"]),
    "remove": lambda r, who, t: seats.remove(r, who, t["seat"]),
    "readmit": lambda r, who, t: seats.readmit(r, who, t["seat"]),
    "answer-request": lambda r, who, t: seats.answer_seat_request(
        r, who, t["request"], approve=t["approve"]
    ),
    # The host's role
    "house": lambda r, who, t: hosting.set_house(r, who, replace(r.house, **t.fields)),
    "lock": lambda r, who, t: hosting.lock(r, who, locked=t["locked"]),
    "hand-over": lambda r, who, t: hosting.hand_over(r, who, t["seat"]),
    "take-over": lambda r, who, t: hosting.ask_to_take_over(r, who, t.now),
    "refuse-takeover": lambda r, who, t: hosting.refuse_takeover(r, who, t["request"]),
}
