import re
from typing import Any, Final

from django import forms

from leaderboard.models.leaderboards import Leaderboard
from pyramidsite.web.forms import ParsedField, RawTextField
from solitaire.daily import daily_deal
from solitaire.forms import DayField, read_deal

YES: Final = {"1", "true", "t", "yes", "y", "on"}
NO: Final = {"0", "false", "f", "no", "n", "off"}


def parse_first_try(text: str) -> bool:
    if text.lower() not in YES | NO:
        raise ValueError("first_try is either true or false.")
    return text.lower() in YES


def parse_by(text: str) -> str:
    if text.lower() not in {"time", "moves"}:
        raise ValueError("by is either time or moves.")
    return text.lower()


class LeaderboardForm(forms.Form):
    """Chooses a board, for the page and the API. The cleaned data has it as ``leaderboard``."""

    deal = ParsedField(read_deal)
    date = DayField()
    first_try = ParsedField(parse_first_try)
    by = ParsedField(parse_by)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        deal, day = chosen.get("deal"), chosen.get("date")
        if deal and day and deal != daily_deal(day):
            message = f"The deal of {day} is {daily_deal(day)}. Give a deal or a date, not both."
            raise forms.ValidationError({"deal": message})
        by_moves = chosen.get("by") == "moves"
        if by_moves and not (deal or day or self.errors):
            message = "Moves compare only on the same cards. Give a deal or a date."
            raise forms.ValidationError({"by": message})
        board = Leaderboard(None if day else deal, day, bool(chosen.get("first_try")), by_moves)
        return chosen | {"leaderboard": board}


class NicknameForm(forms.Form):
    nickname = RawTextField()


class ReplayForm(forms.Form):
    move = RawTextField()

    def __init__(self, *args: Any, last: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.last = last

    def clean_move(self) -> int | None:
        """A number past either end means that end."""
        text = self.cleaned_data["move"].strip()
        if text and not re.fullmatch(r"-?[0-9]{1,9}", text):
            raise forms.ValidationError(f"A move is a number from 0 to {self.last}.")
        return min(max(int(text), 0), self.last) if text else None
