"""The parts of a view.

Each screen builds over a hundred of them and looks up its shared fragments by them. A Struct is
built, hashed and compared in C, where a frozen dataclass does all three in Python.
"""

from datetime import timedelta
from itertools import groupby
from typing import Final

from msgspec import Struct

from partygame.rules import pyramid
from partygame.rules.house import House
from partygame.rules.state import Event, Gone, Phase, Standing
from solitaire.cards import Card

PODIUM: Final = 3


class PyramidSlot(Struct, frozen=True):
    """A place in the pyramid."""

    slot: int
    card: Card | None
    worth: int
    current: bool


class HandSlot(Struct, frozen=True):
    """A place in a hand."""

    index: int
    empty: bool
    card: Card | None = None
    new: bool = False  # drawn, and not looked at yet
    seen: bool = False  # so the quiz asks for it
    can_prove: bool = False  # may be shown for the claim that is being settled
    recalled: str | None = None  # the quiz answer, once the hands are shown


class Seat(Struct, frozen=True):
    id: int
    nickname: str
    bot: bool
    host: bool
    away: bool
    figure: int | None
    slots: tuple[HandSlot, ...] = ()  # none in the lobby, nor for a late arrival
    watching: bool = False
    looked: bool = False
    sitting_out: bool = False
    answered_quiz: bool = False
    drinks: int = 0  # in this round
    total: int = 0
    decided: bool | None = None  # has given or passed; None with no choice to make
    passed: bool = False  # and has not given
    asks_to_look: bool = False
    gone: bool = False


class Name(Struct, frozen=True):
    """A seat without all that changes in play, for the parts that are drawn once and kept."""

    id: int
    nickname: str
    figure: int | None


class OpenClaim(Struct, frozen=True):
    id: int
    giver: Seat
    target: Seat
    challenged: bool
    by_host: bool
    # What would be charged now, after any cap.
    if_accepted: int
    if_proved: int
    if_caught: int

    @property
    def awaited(self) -> Seat:
        return self.giver if self.challenged else self.target


class LogLine(Struct, frozen=True):
    """A line of the log. A name is empty if its owner had none, or asked to be forgotten."""

    id: int
    turn: int
    event: Event
    who_id: int
    who: str
    figure: int | None
    giver: str | None = None  # None unless the line is about a claim
    target: str = ""
    shown: Card | None = None
    drinks: int = 0
    spared: int = 0
    host_answered: bool = False
    host_picked: bool = False

    @property
    def settled(self) -> bool:
        return self.event in {Event.ACCEPTED, Event.PROVED, Event.CAUGHT}


class Me(Struct, frozen=True):
    """The viewer's own seat, and what they may do from it."""

    seat: Seat
    look_left: timedelta | None = None
    first_look: bool = False  # the running look is the one at all four cards
    swaps: int = 0
    new_slot: int | None = None  # a card that they could look at now
    claims_left: int = 0
    cannot_give: str | None = None
    targets: tuple[Seat, ...] = ()
    can_sit_out: int | None = None  # the turn that they would miss
    sits_out: int | None = None
    can_look_again: bool = False
    can_ask_to_look: bool = False
    declined: bool = False


class PendingRequest(Struct, frozen=True):
    """A request for the host's role, or for a seat."""

    id: int
    seat: Seat
    mine: bool
    left: timedelta | None = None
    asker: str = ""  # their nickname, if they have one


class Award(Struct, frozen=True):
    seats: tuple[Name, ...]
    count: int


class Placing(Struct, frozen=True):
    who: Name
    place: int  # equal stars share one
    stars: int
    standing: Standing


class Unmasked(Struct, frozen=True):
    """A bluff that got away."""

    giver: Name
    target: Name
    turn: int
    card: Card
    drinks: int


class Recap(Struct, frozen=True):
    quizzed: bool
    memory: Award
    bluffer: Award
    placings: tuple[Placing, ...]  # the most stars first
    bluffs: tuple[Unmasked, ...]
    house: House  # says only whether it was for points

    @property
    def podium(self) -> list[tuple[int, Award]]:
        """Each of the first three places that somebody with a star holds."""
        steps = groupby(self.placings, key=lambda each: (each.place, each.stars))
        return [
            (place, Award(tuple(each.who for each in level), stars))
            for (place, stars), level in steps
            if stars and place <= PODIUM
        ]


class PlayerView(Struct, frozen=True):
    phase: Phase
    round: int
    turn: int
    house: House
    locked: bool
    decks: int
    spare: int
    host: Seat | None
    seats: tuple[Seat, ...]
    pyramid: tuple[PyramidSlot, ...]
    queue: tuple[OpenClaim, ...]
    waiting_for: tuple[Seat, ...]  # when there is nobody here, it is the host
    log: tuple[LogLine, ...]
    takeover: PendingRequest | None
    seat_requests: tuple[PendingRequest, ...]
    recap: Recap | None
    me: Me | None
    gone: Gone | None
    cannot_join: str | None
    cannot_ask: str | None  # for a seat
    cannot_deal_in: str | None
    departed: tuple[Seat, ...]  # those who have left, and have drunk
    removed: tuple[Name, ...]
    last_recap: Recap | None
    moves_on_in: timedelta | None
    held_by: str | None
    slide: int | None  # of the lesson
    lesson_on_tv: bool
    finale_skipped: bool
    changes_in: timedelta | None  # when the clock alone will next change this view

    @property
    def current(self) -> PyramidSlot | None:
        return next((spot for spot in self.pyramid if spot.current), None)

    @property
    def claim(self) -> OpenClaim | None:
        return self.queue[0] if self.queue else None

    @property
    def rows(self) -> tuple[tuple[PyramidSlot, ...], ...]:
        return tuple(
            self.pyramid[row.start : row.stop]
            for row in pyramid.ROWS
            if row.start < len(self.pyramid)
        )

    @property
    def last_card(self) -> bool:
        return self.turn == len(self.pyramid)
