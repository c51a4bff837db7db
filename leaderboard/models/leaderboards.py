"""Which board: all time, one deal or one day's daily, and each of those for first tries only."""

from dataclasses import dataclass
from datetime import date
from typing import Final
from urllib.parse import urlencode


@dataclass(frozen=True, slots=True)
class Leaderboard:
    deal: int | None = None
    day: date | None = None  # never together with a deal
    first_try: bool = False

    @property
    def flag(self) -> str:
        """The column that is true for a player's best result on this board."""
        scope = "day" if self.day else "deal" if self.deal else "all"
        return f"best_first_of_{scope}" if self.first_try else f"best_of_{scope}"

    @property
    def query(self) -> str:
        chosen = {"deal": self.deal, "date": self.day, "first_try": int(self.first_try)}
        return urlencode({name: value for name, value in chosen.items() if value})


ALL_TIME: Final = Leaderboard()
