"""The course of a game: the deal, each card's round, the end and the rematch."""

from collections.abc import Sequence
from dataclasses import replace

from partygame.rules import claims, log, pyramid
from partygame.rules.checks import (
    require_hand,
    require_host,
    require_lobby,
    require_play,
    require_round,
)
from partygame.rules.house import HAND_SIZE, MIN_PLAYERS
from partygame.rules.state import Event, Game, Hand, Held, Phase, Refused, Room
from solitaire.cards import Card


def start(room: Room, who: int, round_: int, deck: Sequence[Card]) -> Room:
    """Deal the pyramid from the apex down, then four cards to each seat in turn."""
    require_host(room, who)
    require_lobby(room)
    require_round(room, round_)
    if len(room.seated) < MIN_PLAYERS:
        raise Refused("A game needs two players. A practice bot can be one of them.")
    game = Game(pyramid=tuple(deck[: pyramid.SIZE]), deck=tuple(deck[pyramid.SIZE :]))
    room = replace(room, phase=Phase.PLAY, round=room.round + 1, game=game, log=())
    for person in room.seated:
        room = _deal_hand(room, person.id)
    return room


def deal_in(room: Room, who: int, arrival: int) -> Room:
    require_host(room, who)
    require_play(room)
    if room.game.hand(arrival) or room.person(arrival) not in room.seated:
        raise Refused("That player is not waiting for cards.")
    if reason := why_cannot_deal_in(room):
        raise Refused(reason)
    return log.notice(_deal_hand(room, arrival), Event.DEALT_IN, arrival)


def why_cannot_deal_in(room: Room) -> str | None:
    if len(room.game.deck) < HAND_SIZE:
        return "Fewer than four cards remain, so late arrivals wait for the rematch."
    if room.game.queue:
        return "Late arrivals can be dealt in once the claims are settled."
    return None


def turn(room: Room, who: int, round_: int, slot: int | None = None, drop: int = 0) -> Room:
    """Turn a card: the one in ``slot``, or else the next from the bottom row up."""
    room = end_round(room, who, round_, drop)
    game = room.game
    face_down = [slot for slot in pyramid.BOTTOM_FIRST if slot not in game.turned]
    if not face_down:
        raise Refused("Every card has been turned.")
    if slot is not None and slot not in face_down:
        raise Refused("Pick a card that is still face down.")
    turned = (*game.turned, face_down[0] if slot is None else slot)
    hands = tuple(_with_fresh_claims(room, hand) for hand in game.hands)
    return replace(room, game=replace(game, turned=turned, hands=hands))


def end_round(room: Room, who: int, round_: int, drop: int) -> Room:
    """``drop`` is the last claim that the host agreed to drop. A later one stops them."""
    require_host(room, who)
    require_play(room)
    require_round(room, round_)
    if any(claim.id > drop for claim in room.game.queue):
        raise Refused("A claim is still open. Settle it, or confirm that it is dropped.")
    return replace(claims.cancel(room), round=room.round + 1)


def require_last_card(room: Room) -> None:
    if room.game.turn < pyramid.SIZE:
        raise Refused("Some cards are still face down.")


def finish(room: Room, who: int, round_: int, drop: int = 0, *, early: bool = False) -> Room:
    if room.phase is Phase.QUIZ:
        require_host(room, who)
        require_round(room, round_)
        room = replace(room, round=room.round + 1)
    else:
        room = end_round(room, who, round_, drop)
    if not early:
        require_last_card(room)
    return replace(without_looks(room), phase=Phase.OVER)


def back_to_lobby(room: Room, who: int, round_: int) -> Room:
    require_host(room, who)
    require_round(room, round_)
    if room.phase is not Phase.OVER:
        raise Refused("Finish this game first.")
    return replace(room, phase=Phase.LOBBY, round=room.round + 1, game=Game(), log=())


def rematch(room: Room, who: int, round_: int, deck: Sequence[Card]) -> Room:
    room = back_to_lobby(room, who, round_)
    return start(room, who, room.round, deck) if len(room.seated) >= MIN_PLAYERS else room


def sit_out(room: Room, who: int, round_: int) -> Room:
    require_play(room)
    require_round(room, round_)
    hand = require_hand(room, who)
    missed = turn_to_sit_out(room, who)
    if missed is None:
        raise Refused("This is the last round, and you are already in a claim.")
    return room.with_hand(replace(hand, sits_out=missed))


def turn_to_sit_out(room: Room, who: int) -> int | None:
    """This round, or the next for a player who has given in it or has a claim to answer."""
    game = room.game
    settled = [entry.claim for entry in room.log if entry.claim and entry.turn == game.turn]
    gave = any(claim.giver == who for claim in (*settled, *game.queue))
    if game.turn and not gave and all(claim.target != who for claim in game.queue):
        return game.turn
    return game.turn + 1 if game.turn < pyramid.SIZE else None


def sit_back_in(room: Room, who: int) -> Room:
    return room.with_hand(replace(require_hand(room, who), sits_out=None))


def without_looks(room: Room) -> Room:
    hands = tuple(replace(hand, look=None) for hand in room.game.hands)
    return replace(room, game=replace(room.game, hands=hands))


def _deal_hand(room: Room, owner: int) -> Room:
    game = room.game
    hand = Hand(owner, tuple(Held(card) for card in game.deck[:HAND_SIZE]))
    hands = (*game.hands, _with_fresh_claims(room, hand))
    return replace(room, game=replace(game, deck=game.deck[HAND_SIZE:], hands=hands))


def _with_fresh_claims(room: Room, hand: Hand) -> Hand:
    return replace(hand, claims_left=len(hand.held) if room.house.claim_per_card else 1)
