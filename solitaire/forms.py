import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import Any, Final

from django import forms

from pyramidsite.core.dates import today
from pyramidsite.web.addresses import find_link
from pyramidsite.web.forms import ParsedField, RawTextField, WholeNumberField
from pyramidsite.web.switches import SWITCHES
from solitaire.daily import daily_deal, parse_day
from solitaire.deals import parse_deal
from solitaire.services.coaching import QuestionKind
from solitaire.services.statistics import FIRST_MONTH
from solitaire.services.taps import MAX_TAPS, TAPS

UNREADABLE_TAP: Final = "That tap could not be read. Nothing was changed."
TAP_ERRORS: Final = {"required": UNREADABLE_TAP, "invalid": UNREADABLE_TAP}


def read_deal(text: str) -> int:
    """A deal's number, or a pasted link that names a deal or a day."""
    if link := find_link(text):
        if number := link.route.kwargs.get("number") or link.query.get("deal"):
            return parse_deal(number)
        if link.route.view_name == "solitaire:daily" or link.query.get("date"):
            return daily_deal(parse_day(link.query.get("date", ""), today=today()))
    return parse_deal(text)


class DayField(ParsedField):
    """A day that has come, or the word "today"."""

    def __init__(self) -> None:
        super().__init__(lambda text: parse_day(text, today=today()))


class DailyForm(forms.Form):
    date = DayField()

    def clean_date(self) -> Any:
        return self.cleaned_data["date"] or today()

    @property
    def follows_today(self) -> bool:
        """True if no date was named, so that a page left open past midnight deals the new day's."""
        return not self.data.get("date", "").strip()[:1].isdigit()


class StartForm(forms.Form):
    pick = RawTextField()  # "new", "today" or "restart"; nothing for a number that was typed
    deal = RawTextField()
    date = DayField()  # on the START page of a day's deal
    difficulty = forms.ChoiceField(
        choices=[(each, each) for each in SWITCHES["difficulty"]], required=False
    )
    ghost = forms.RegexField(r"\A[a-z0-9]{16}\Z", required=False)  # a shared result's id

    def clean_deal(self) -> int | None:
        """The page's buttons share one form, so some send a half-typed number that they ignore."""
        if self.cleaned_data["pick"] in {"new", "today"}:
            return None
        try:
            return read_deal(self.cleaned_data["deal"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class DismissForm(forms.Form):
    undo = forms.BooleanField(required=False)


class TapForm(forms.Form):
    # Not a MultipleChoiceField, whose choices would be copied for every tap.
    tap = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    version = WholeNumberField(error_messages=TAP_ERRORS)
    stint = WholeNumberField(required=False, error_messages=TAP_ERRORS)
    batch = forms.RegexField(r"\A[a-z0-9]{1,16}\Z", required=False, error_messages=TAP_ERRORS)

    def clean_tap(self) -> list[str]:
        taps: list[str] = self.cleaned_data["tap"]
        if len(taps) > MAX_TAPS:
            raise forms.ValidationError(f"A request may carry {MAX_TAPS} taps at most.")
        if not TAPS.issuperset(taps):
            raise forms.ValidationError(UNREADABLE_TAP)
        return taps


class CoachForm(forms.Form):
    question = forms.TypedChoiceField(
        choices=[(kind, kind) for kind in QuestionKind],
        coerce=QuestionKind,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), "The coach did not understand that question."
        ),
    )


def parse_move_number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise ValueError("A move is a whole number, counted from 0.")
    return max(int(text), 0)


class ReviewForm(forms.Form):
    move = ParsedField(parse_move_number)  # A number past either end means that end.
    line = forms.ChoiceField(
        choices=[("par", "par")],
        required=False,
        error_messages={"invalid_choice": "The only other line is par."},
    )
    # The version of the game whose page said that a review would make it practice.
    asked = WholeNumberField(required=False)


class TryForm(forms.Form):
    move = WholeNumberField()
    version = WholeNumberField()


class DismissedForm(forms.Form):
    dismissed = forms.UUIDField()


class MonthForm(forms.Form):
    month = RawTextField()

    def clean_month(self) -> date:
        """Reads ``2026-12`` or ``2026/1`` as its first day. Nothing at all means this month."""
        text = unicodedata.normalize("NFKC", self.cleaned_data["month"]).strip()
        this_month = today().replace(day=1)
        if not text:
            return this_month
        if typed := re.fullmatch(r"(\d{4})[-/.](\d\d?)", text):
            with suppress(ValueError):
                if FIRST_MONTH <= (month := date(int(typed[1]), int(typed[2]), 1)) <= this_month:
                    return month
        raise forms.ValidationError(
            f"Choose a month from {FIRST_MONTH:%Y-%m} to {this_month:%Y-%m}, written so."
        )
