"""The fifteen cards on the table. HandSlot 0 is the apex and slots 10 to 14 are the bottom row."""

from typing import Final

from solitaire.cards import JOKER, Card

ROWS: Final = (range(1), range(1, 3), range(3, 6), range(6, 10), range(10, 15))
SIZE: Final = 15
BOTTOM_FIRST: Final = tuple(slot for row in reversed(ROWS) for slot in row)
JOKER_WORTH: Final = 10

_ROW_WORTH: Final = tuple(len(ROWS) - depth for depth, row in enumerate(ROWS) for _ in row)


def worth(slot: int, card: Card | None) -> int:
    """The drinks that a card gives. One that is still face down counts as its row."""
    return JOKER_WORTH if card == JOKER else _ROW_WORTH[slot]
