"""What a person can do in a room. Each raises ``Refused``, and changes nothing, if they may not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import SystemRandom
from typing import Final
from uuid import UUID

from django.db import transaction

from leaderboard.models import Result
from leaderboard.nicknames import BadNickname
from leaderboard.races.rules import bots, heats, seats
from leaderboard.races.rules.state import Heat, Pace, Phase, Racer, Refused, Room, Run
from leaderboard.races.services import rooms
from leaderboard.races.services.rooms import Snapshot
from leaderboard.services import accept_nickname
from pyramidsite.database.locks import lock_player
from pyramidsite.monitoring import counts
from solitaire import rules
from solitaire.catalogue import Difficulty, deals_of, winnable_deals
from solitaire.daily import daily_deal
from solitaire.models import Game, WatchedDeal
from solitaire.services import dealing
from solitaire.solver import solve

CHANCE: Final = SystemRandom()


def join(race_id: UUID, player: UUID, typed: str) -> None:
    try:
        nickname = accept_nickname(typed)
    except BadNickname as error:
        raise Refused(str(error)) from None
    with _acting(race_id, player) as (found, room):
        rooms.save(found, seats.join(room, player, nickname))


def leave(race_id: UUID, player: UUID) -> None:
    with _acting(race_id, player) as (found, room):
        rooms.save(found, seats.leave(_give_up(found, room, player), player))


def add_bot(race_id: UUID, player: UUID, pace: Pace) -> None:
    with _acting(race_id, player) as (found, room):
        seats.check_leader(room, player, found.now)
        rooms.save(found, seats.add_bot(room, pace))


def remove(race_id: UUID, player: UUID, racer_id: int) -> None:
    with _acting(race_id, player) as (found, room):
        seats.check_leader(room, player, found.now)
        rooms.save(found, seats.remove(room, player, racer_id))


def choose_difficulty(race_id: UUID, player: UUID, difficulty: Difficulty | None) -> None:
    with _acting(race_id, player) as (found, room):
        seats.check_leader(room, player, found.now)
        rooms.save(found, replace(room, difficulty=difficulty))


def start(race_id: UUID, player: UUID, number: int) -> None:
    """``number`` is the race that the button offered, so two taps start one."""
    with _acting(race_id, player) as (found, room):
        if number <= room.races_begun:
            return
        seats.check_leader(room, player, found.now)
        heat = heats.next_heat(room, _unplayed_deal(found), found.now)
        runs = {racer.id: _run(racer, race_id, heat) for racer in room.present}
        begun = heats.begin(room, heat, runs)
        rooms.save(replace(found, games=rooms.progress_of(begun)), begun)
        counts.add("races")


def give_up(race_id: UUID, player: UUID, number: int) -> None:
    with _acting(race_id, player) as (found, room):
        if number == room.races_begun and room.phase(found.now) is Phase.RACING:
            rooms.save(found, _give_up(found, room, player))


@contextmanager
def _acting(race_id: UUID, player: UUID) -> Iterator[tuple[Snapshot, Room]]:
    with transaction.atomic():
        lock_player(player)
        with rooms.locked(race_id) as found:
            room = found.race.room
            found.race.touched_at = found.now
            yield found, replace(room, host_seen_at=found.now) if player == room.host else room


def _give_up(found: Snapshot, room: Room, player: UUID) -> Room:
    racer = room.racer_of(player)
    if racer and racer.run and racer.run.game and room.running:
        if room.phase(found.now) is Phase.COUNTDOWN:
            raise Refused("The race is about to start. You can give up once it has.")
        game = Game.objects.filter(id=racer.run.game, racing_until__gt=found.now)
        game.update(racing_until=found.now)
    return heats.give_up(room, player, found.games)


def _unplayed_deal(found: Snapshot) -> int:
    room = found.race.room
    # A daily's number is on the home page, and a race may run past midnight.
    last_moment = found.now + heats.COUNTDOWN + heats.LONGEST
    known = {daily_deal(found.now.date()), daily_deal(last_moment.date())}
    for model in (Game, Result, WatchedDeal):  # A result outlives its game.
        known.update(model.objects.filter(player__in=room.players).values_list("deal", flat=True))
    deals = deals_of(room.difficulty) if room.difficulty else winnable_deals()
    if fresh := [deal for deal in deals if deal not in known]:
        return CHANCE.choice(fresh)
    raise Refused("Between you, you have played every such deal. Choose another difficulty.")


def _run(racer: Racer, race_id: UUID, heat: Heat) -> Run:
    if racer.pace:
        line = solve(rules.opening(heat.deal), unlimited=False)
        assert line
        return bots.plan(heat.deal, line, racer.pace, CHANCE)
    # No lock on this player: a merge or a deletion waits for the race's row before it reads games.
    start = dealing.RaceStart(race_id, heat.starts_at, heat.ends_at)
    return Run(dealing.new_game(heat.deal, unlimited=False, player=racer.player, race=start).id)
