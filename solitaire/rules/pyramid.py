"""The shape of the pyramid: slot 0 is the apex, and slots 21 to 27 are the base."""

from typing import Final

ROWS: Final = 7
SIZE: Final = 28
SLOTS: Final = range(SIZE)

ROW_OF: Final = tuple(row for row in range(ROWS) for _ in range(row + 1))
ROW_SLOTS: Final = [slice(ROW_OF.index(row), ROW_OF.index(row) + row + 1) for row in range(ROWS)]

# For each slot, the two slots that lie on top of it. Nothing covers the base.
COVERS: Final[tuple[tuple[int, ...], ...]] = tuple(
    (slot + row + 1, slot + row + 2) if row < ROWS - 1 else () for slot, row in enumerate(ROW_OF)
)
