"""Which move a hint shows."""

from typing import Final

from solitaire.moves import Removal
from solitaire.rules import Position, removals

HINTS_PER_GAME: Final = 5


def hint(position: Position) -> Removal | None:
    """An available King, else two pyramid cards, else a pair with the waste."""
    return min(
        removals(position),
        key=lambda removal: (len(removal.cards), position.waste_top in removal.cards),
        default=None,
    )
