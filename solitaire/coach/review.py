"""The review of a game: after each of its moves, the best finish that was still possible."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

from solitaire import catalogue
from solitaire.coach.history import positions_of
from solitaire.moves import Move
from solitaire.rules import MAX_RECYCLES, Position
from solitaire.solver import Solver

# Each report is sent whole to the web process, so one for every step would cost taps their time.
_STEPS_PER_REPORT: Final = 8


@dataclass(frozen=True, slots=True)
class ReviewQuestion:
    deal: int
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """One position of the game, judged by three passes."""

    best: int | None  # the fewest total moves still possible; None once the game is lost
    best_move: Move | None = None  # the move that was made, if none is better; None at the end


@dataclass(frozen=True, slots=True)
class Review:
    par: int | None  # None if three passes cannot win the deal
    line: tuple[Move, ...] | None = None  # wins the deal in par
    lost_at: int | None = None  # counted from 1; 0 if the deal never was winnable
    # After 0 moves, 1 move and so on; None until it is known. A fourth pass leaves no steps.
    steps: tuple[Step | None, ...] = ()
    finished: bool = False

    @property
    def best(self) -> list[int | None] | None:
        """Each step's best finish, or None unless all are known."""
        known = [step.best for step in self.steps if step]
        return known if known and len(known) == len(self.steps) else None

    @property
    def progress(self) -> float:
        """From 0 to 1: the share of the steps that are known."""
        return 1 if self.finished else sum(map(bool, self.steps)) / max(len(self.steps), 1)


def unsearched_review(question: ReviewQuestion) -> Review:
    """What is known at once."""
    return Review(catalogue.par(question.deal))


def search_review(question: ReviewQuestion) -> Iterator[Review]:
    """An ever fuller review: a par line, the losing move, then the steps from the last back."""
    history = positions_of(question.deal, question.moves)
    solver = Solver(history[0])
    review = unsearched_review(question)
    if review.par and (line := solver.line_within(history[0], review.par)):
        review = replace(review, line=tuple(line))
        yield review
    if history[-1].recycles > MAX_RECYCLES:
        yield replace(review, finished=True)
        return

    # The catalogue spares an impossible deal its proof.
    winnable = _count_winnable(history, solver) if review.par else 0
    steps: list[Step | None] = [None] * winnable
    steps += [Step(best=None)] * (len(history) - winnable)
    review = replace(review, lost_at=winnable if winnable < len(history) else None)
    if review.par:
        yield replace(review, steps=tuple(steps))
        for played, step in _steps_back(history[:winnable], question.moves, review.par, solver):
            steps[played] = step
            if played and played % _STEPS_PER_REPORT == 0:
                yield replace(review, steps=tuple(steps))
    yield replace(review, steps=tuple(steps), finished=True)


def _count_winnable(history: Sequence[Position], solver: Solver) -> int:
    return bisect_left(history, True, key=lambda each: not solver.can_win(each, unlimited=False))


def _steps_back(
    winnable: Sequence[Position], moves: Sequence[Move], par: int, solver: Solver
) -> Iterator[tuple[int, Step]]:
    """Backwards, each search has a line to beat, and the proofs of every later position."""
    last = len(winnable) - 1
    line = solver.line(winnable[last], unlimited=False) or []
    for played in range(last, -1, -1):
        if played < last:
            line = [moves[played], *line]
        while played + len(line) > par:
            if (shorter := solver.line_within(winnable[played], len(line) - 1)) is None:
                break
            line = shorter
        yield played, Step(played + len(line), line[0] if line else None)
