"""Tables at each phase of a game, for the tests that look at every screen."""

from dataclasses import replace
from datetime import timedelta

from tests.partygame.table import Table

GUESTS = (
    *("Ann", "Bob", "Cat", "WWWWWWWWWWWW", "🦊", "محمد", "さくら", "Christabella"),
    *("Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "<b>Kim</b>"),
)


def scenes(players, guests=GUESTS):
    """Real screens watch these, so a countdown is long enough never to end meanwhile."""
    for name, table in _play(guests[:players]):
        if table.room.moves_on_at:
            table.room = replace(table.room, moves_on_at=table.now + timedelta(seconds=99))
        yield name, table


def _play(names):
    """Yields each phase's name with the table. Ann hosts, and gives Bob drinks."""
    table = Table(*names, seed=4, quiz="on", auto_turn="on")
    yield "lobby", table
    table.tap("Ann", "start")
    yield "lesson", table
    table.tap("Ann", "skip-show")
    yield "dealt", table
    for name in names:
        table.tap(name, "look")
    yield "look", table
    table.wait(10)
    for _ in range(6):
        table.turn()
    for round_ in range(2):
        for giver, target in zip(names[2:], names[1:], strict=False):
            if round_ and giver != "Cat":
                table.challenge(giver, target, slot=0)
            else:
                table.give(giver, target)
                table.tap(target, "accept")
        if not round_:
            table.challenge("Bob", "Ann", slot=1)
            table.turn()
    yield "give", table
    table.give("Ann", "Bob")
    table.give("Bob", names[-1])
    yield "answer", table
    table.tap("Bob", "challenge")
    yield "challenge", table
    table.tap("Ann", "show", slot=0)
    table.tap("Ann", "skip")
    table.tap("Ann", "look-new", slot=0)
    yield "new-card", table
    table.turn().everyone_passes()
    yield "countdown", table
    table.tap("Bob", "hold")
    yield "held", table
    table.turn()
    table.tap("Cat", "ask-look")
    table.tap("Spare", "request-seat", seat="Bob")
    for giver, target in zip(names[1:], names[2:] + names[:1], strict=True):
        table.give(giver, target)
    yield "requests", table
    table.tap("Spare", "withdraw-request")
    table.tap("Ann", "turn", drop=table.room.serial)
    table.turn_the_rest().challenge("Bob", "Ann", slot=0)
    table.tap("Ann", "quiz")
    yield "quiz", table
    for name in names:
        known = table.room.game.hand(table.seat(name).id).slots[3].card.rank
        table.tap(name, "recall", rank0="T", rank3=known)
    table.tap("Ann", "finish")
    yield "over", table
    table.tap("Ann", "rematch")
    yield "rematch", table
