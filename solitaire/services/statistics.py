"""A player's own history."""

import calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median
from typing import Final
from uuid import UUID

from django.db.models import TextChoices

from solitaire.daily import daily_deal
from solitaire.models import Game

MAX_CHARTED: Final = 20
ONE_DAY: Final = timedelta(days=1)
FIRST_MONTH: Final = date(2000, 1, 1)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    longest: int


@dataclass(frozen=True, slots=True)
class Win:
    deal: int
    time: timedelta


@dataclass(frozen=True, slots=True)
class Record:
    games: int
    wins: list[Win]  # without the coach, the earliest first
    practice_wins: int
    streak: Streak

    @property
    def win_percent(self) -> int | None:
        return round(100 * len(self.wins) / self.games) if self.games else None

    @property
    def best(self) -> timedelta | None:
        return min((win.time for win in self.wins), default=None)

    @property
    def median(self) -> timedelta | None:
        seconds = [win.time.total_seconds() for win in self.wins]
        return timedelta(seconds=median(seconds)) if seconds else None

    @property
    def recent(self) -> list[Win]:
        return self.wins[-MAX_CHARTED:]


class DayState(TextChoices):
    WON = "won", "won on the day"
    WON_LATER = "won-later", "won on another day"
    BEGUN = "begun", "unfinished"
    UNPLAYED = "unplayed", "not played"
    FUTURE = "future"


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    state: DayState


def record(player: UUID, *, today: date) -> Record:
    games = Game.objects.of(player)
    won = (
        games.won().order_by("finished_at").values_list("deal", "elapsed", "coached", "daily_date")
    )
    wins = [Win(deal, time) for deal, time, coached, _ in won if not coached]
    return Record(
        games=games.played().count(),
        wins=wins,
        practice_wins=len(won) - len(wins),
        streak=streak({day for *_, day in won if day}, today=today),
    )


def streak(days_won: Collection[date], *, today: date) -> Streak:
    """A streak lives until today is over, so it is not broken each morning."""
    run_to: dict[date, int] = {}
    for day in sorted(days_won):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    current = run_to.get(today) or run_to.get(today - ONE_DAY, 0)
    return Streak(current, longest=max(run_to.values(), default=0))


def dailies(player: UUID, month: date, *, today: date) -> list[list[Day | None]]:
    """A month's calendar, week by week."""
    weeks = _weeks(month)
    deals = {day: daily_deal(day) for week in weeks for day in week if day}
    games = Game.objects.of(player).not_racing().filter(deal__in=deals.values())
    begun = set(games.played().values_list("deal", flat=True))
    won = set(games.won().values_list("deal", "daily_date"))

    def marked(day: date) -> Day:
        if day > today:
            return Day(day, DayState.FUTURE)
        if (deals[day], day) in won:
            return Day(day, DayState.WON)
        if any(deal == deals[day] for deal, _ in won):
            return Day(day, DayState.WON_LATER)
        return Day(day, DayState.BEGUN if deals[day] in begun else DayState.UNPLAYED)

    return [[marked(day) if day else None for day in week] for week in weeks]


def _weeks(month: date) -> list[list[date | None]]:
    """Monday first, with None for the days of other months."""
    numbers = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in numbers]
