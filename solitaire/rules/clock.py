"""A game's stopwatch. It never reads the time: ``now`` is passed in."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, Self

# A pause signal can be lost, so a silence counts for this long and then is a pause.
MAX_SILENCE: Final = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Clock:
    banked: timedelta
    running_since: datetime | None  # the last sign of life; None while stopped

    def reading(self, now: datetime) -> timedelta:
        if self.running_since is None:
            return self.banked
        # Machines that share a database may disagree by a little. Time never runs backwards.
        return self.banked + min(max(now - self.running_since, timedelta()), MAX_SILENCE)

    def is_running(self, now: datetime) -> bool:
        return self.running_since is not None and now - self.running_since < MAX_SILENCE

    def run(self, now: datetime) -> Self:
        return type(self)(self.reading(now), now)

    def stop(self, now: datetime) -> Self:
        return type(self)(self.reading(now), None)


def minutes_and_seconds(time: timedelta) -> str:
    """``0:07``, ``12:34`` or ``1:02:03``, rounded down."""
    minutes, seconds = divmod(int(time.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
