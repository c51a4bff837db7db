"""The best finish still possible after each move, as a line. Places are percentages."""

from dataclasses import dataclass
from typing import Final

from solitaire.coach.review import Review
from solitaire.presenters.review import Moment

_TOP: Final = 10  # where the highest finish lies
_BOTTOM: Final = 78  # and par
_MIN_RANGE: Final = 4  # so that one wasted move does not look like a cliff
_LOST_PART: Final = 5  # one move is drawn after a loss for this many before it


@dataclass(frozen=True, slots=True)
class Point:
    moment: Moment
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Chart:
    top: int
    line: str  # an SVG path
    area: str
    slips: list[Point]
    columns: list[tuple[int, float]]  # each position's number and left edge
    column_width: float
    cursor: float
    lost_from: float | None
    top_y: float = _TOP
    par_y: float = _BOTTOM


def chart(review: Review, moments: list[Moment], shown: int) -> Chart | None:
    """None if there is no line to draw."""
    known = [(each, each.step.best) for each in moments if each.step and each.step.best]
    if not known or not review.par:
        return None
    if review.lost_at:
        # The moves after a loss have no line, and would squeeze an early one into a corner.
        moments = moments[: review.lost_at + review.lost_at // _LOST_PART + 1]
    par, width = review.par, 100 / len(moments)
    top = max(par + _MIN_RANGE, *(best for _, best in known))

    def x_of(played: float) -> float:
        return round((played + 0.5) * width, 2)

    def y_of(best: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (best - par) / (top - par), 2)

    points = [Point(each, x_of(each.played), y_of(best)) for each, best in known]
    left = round(points[0].moment.played * width, 2)
    line = f"M{left} {points[0].y}" + "".join(f"V{point.y}H{point.x}" for point in points)
    return Chart(
        top=top,
        line=line,
        area=f"{line}V100H{left}z",
        slips=[point for point in points if point.moment.is_slip],
        columns=[(each.played, round(each.played * width, 2)) for each in moments],
        column_width=round(width, 2),
        cursor=x_of(min(shown, len(moments) - 1)),
        lost_from=x_of(review.lost_at - 1) if review.lost_at else None,
    )
