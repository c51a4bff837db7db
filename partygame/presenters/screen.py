"""Arranges a view for the templates, so that they hold layout and no logic."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Final, NamedTuple

from django.template.defaultfilters import pluralize

from partygame.projection import LogLine, PendingRequest, PlayerView, Seat
from partygame.rules import house, quiz
from partygame.rules.state import Phase
from solitaire.cards import JOKER, RANKS, Card

LABELS: Final = {
    "jokers": "Jokers, worth 10",
    "claim_per_card": "A claim for each card held",
    "points": "Points in place of drinks",
    "long_looks": "Longer looks",
}


class Round(NamedTuple):
    turn: int
    lines: tuple[LogLine, ...]  # the latest first


@dataclass(frozen=True)
class Screen:
    view: PlayerView
    version: int

    caps = house.CAPS

    # The people

    @cached_property
    def my_id(self) -> int | None:
        return self.view.me.seat.id if self.view.me else None

    @property
    def in_the_room(self) -> bool:
        return self.view.me is not None

    @cached_property
    def hosting(self) -> bool:
        return bool(self.view.me and self.view.me.seat.host)

    @property
    def can_take_over(self) -> bool:
        return not self.hosting and not self.view.takeover

    @cached_property
    def players(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.view.seats if seat.slots)

    @property
    def late_arrivals(self) -> list[Seat]:
        return [seat for seat in self.view.seats if seat.watching]

    @property
    def others(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.view.seats if seat.id != self.my_id)

    @property
    def targets(self) -> tuple[tuple[int, str], ...]:
        """Who can be given drinks, as id and nickname: a whole seat changes with every drink."""
        me = self.view.me
        return tuple((seat.id, seat.nickname) for seat in me.targets) if me else ()

    @property
    def bots(self) -> int:
        return sum(seat.bot for seat in self.view.seats)

    @property
    def claimable(self) -> list[Seat]:
        """The seats that this browser could ask for."""
        if self.view.me and self.view.me.seat.slots:
            return []
        return [seat for seat in self.others if not seat.bot]

    @property
    def my_request(self) -> PendingRequest | None:
        return next((request for request in self.view.seat_requests if request.mine), None)

    @property
    def two_decks_required(self) -> bool:
        return len(self.view.seats) >= house.TWO_DECKS_REQUIRED

    # The house rules

    @property
    def switches(self) -> list[tuple[str, str, bool]]:
        """Each as its field, its label and whether it is on."""
        return [(name, LABELS[name], getattr(self.view.house, name)) for name in house.SWITCHES]

    @property
    def house_rules(self) -> str:
        view = self.view
        decks = "One deck" if view.decks == 1 else "Two decks"
        rules = [
            f"{decks}, {view.spare} spare card{pluralize(view.spare)}",
            *(label for _, label, on in self.switches if on),
            f"At most {view.house.cap} each in a round" if view.house.cap else "",
            "Locked" if view.locked else "",
        ]
        return " · ".join(filter(None, rules))

    # The round

    @cached_property
    def my_move(self) -> bool:
        """Whether the claim at the head of the queue is waiting for this viewer."""
        return bool(self.view.claim and self.view.claim.awaited.id == self.my_id)

    @property
    def in_the_claim(self) -> bool:
        claim = self.view.claim
        return bool(claim and self.my_id in {claim.giver.id, claim.target.id})

    @property
    def last_claim(self) -> int:
        return self.view.queue[-1].id if self.view.queue else 0

    @property
    def worth(self) -> int:
        return self.view.current.worth if self.view.current else 0

    @property
    def double(self) -> int:
        return 2 * self.worth

    @cached_property
    def drinks(self) -> tuple[Round, ...]:
        """Who drinks what for this card, and for the one before it."""
        recent = (line for line in self.view.log if line.turn >= self.view.turn - 1)
        return _by_round([line for line in recent if line.giver is not None])

    @cached_property
    def my_drinks(self) -> list[tuple[int, int]]:
        """The viewer's share of those, as turn and amount."""
        shares = [
            (turn, sum(line.drinks for line in lines if line.who_id == self.my_id))
            for turn, lines in self.drinks
        ]
        return [(turn, share) for turn, share in shares if share]

    @property
    def log(self) -> tuple[Round, ...]:
        return _by_round(self.view.log)

    @property
    def news(self) -> LogLine | None:
        """The last thing that happened, if it was in this round and was not a claim."""
        last = self.view.log[-1] if self.view.log else None
        return last if last and last.giver is None and last.turn == self.view.turn else None

    @property
    def cues(self) -> str:
        """The events that have a sound, the most striking last. Each plays once, by its name."""
        view = self.view
        cues = [f"join-{seat.id}" for seat in view.seats]
        cues += [f"give-{claim.id}" for claim in view.queue]
        cues += [f"{line.event}-{line.id}" for line in view.log[-3:] if line.settled]
        if view.claim and view.claim.challenged:
            cues.append(f"challenge-{view.claim.id}")
        if view.phase is not Phase.LOBBY:
            cues.append(f"{'finish' if view.phase is Phase.OVER else 'turn'}-{view.round}")
        return " ".join(cues)

    @property
    def ranks(self) -> list[tuple[str, str]]:
        """The quiz's choices, each as its value and its label."""
        ranks = [(rank, Card(f"{rank}S").corner) for rank in RANKS]
        jokers = [(JOKER.rank, JOKER.name)] if self.view.house.jokers else []
        return [(quiz.NO_IDEA, "?"), *ranks, *jokers]


def _by_round(lines: Sequence[LogLine]) -> tuple[Round, ...]:
    rounds = groupby(reversed(lines), key=lambda line: line.turn)
    return tuple(Round(turn, tuple(lines)) for turn, lines in rounds)
