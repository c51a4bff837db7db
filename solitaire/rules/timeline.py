"""When a game's cards went: milliseconds on its clock, and the cards left from then on."""

from collections.abc import Sequence
from typing import Final

from solitaire.rules.pyramid import SIZE

Timeline = Sequence[Sequence[int]]

OPENING: Final = (0, SIZE)
# Undo adds a step too, so without a limit a timeline could grow for ever.
MAX_STEPS: Final = 1000


def left_at(timeline: Timeline, milliseconds: float) -> int:
    return next((left for at, left in reversed(timeline) if at <= milliseconds), SIZE)


def of_a_win(recorded: Timeline, milliseconds: int) -> Timeline:
    """What was recorded, if that is the whole game. Otherwise an even pace."""
    if recorded and tuple(recorded[0]) == OPENING and tuple(recorded[-1]) == (milliseconds, 0):
        return recorded
    return [(milliseconds * gone // SIZE, SIZE - gone) for gone in range(SIZE + 1)]
