"""An exact solver: it finds a winning line or proves that there is none. See docs/solver.md."""

from solitaire.moves import Move
from solitaire.rules import MAX_RECYCLES, Position
from solitaire.rules import MOST_RECYCLES as MOST_RECYCLES  # released under that name
from solitaire.solver.capped import CappedSearch, Pair
from solitaire.solver.endless import EndlessSearch
from solitaire.solver.layout import Layout
from solitaire.solver.spelling import spelled_out


class Solver:
    """Answers for one position and any that follows from it, and remembers what it has proved."""

    def __init__(self, start: Position) -> None:
        layout = Layout(start)
        self._endless = EndlessSearch(layout)
        self._capped = CappedSearch(layout)

    def can_win(self, position: Position, *, unlimited: bool) -> bool:
        if unlimited:
            return self._endless.can_win(position)
        return self._pairs(position, _recycles_left(position)) is not None

    def can_win_in(self, position: Position, passes: int) -> bool:
        """Whether one, two or three passes are enough, counting the one under way."""
        return self._pairs(position, passes - 1) is not None

    def line(self, position: Position, *, unlimited: bool) -> list[Move] | None:
        """Moves that win, or None if there are none. They need not be the fewest."""
        if unlimited:
            return list(self._endless.line(position)) if self._endless.can_win(position) else None
        pairs = self._pairs(position, _recycles_left(position))
        return None if pairs is None else list(spelled_out(position, pairs))

    def _pairs(self, position: Position, recycles_left: int) -> list[Pair] | None:
        # The easier game settles nearly every impossible position, at a fraction of the cost.
        if not self._endless.can_win(position):
            return None
        return self._capped.pairs(position, recycles_left)


def solve(position: Position, *, unlimited: bool) -> list[Move] | None:
    return Solver(position).line(position, unlimited=unlimited)


def _recycles_left(position: Position) -> int:
    return max(MAX_RECYCLES - position.recycles, 0)
