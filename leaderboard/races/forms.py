from typing import Final

from django import forms

from leaderboard.races.rules.state import Pace
from pyramidsite.web.forms import RawTextField, WholeNumberField
from solitaire.catalogue import Difficulty

UNREADABLE: Final = "That tap could not be read. Nothing was changed."
ERRORS: Final = dict.fromkeys(("required", "invalid", "invalid_choice"), UNREADABLE)


class CodeForm(forms.Form):
    code = RawTextField()
    nickname = RawTextField()


class JoinForm(forms.Form):
    nickname = RawTextField()


class NumberForm(forms.Form):
    """Which race, or which racer."""

    number = WholeNumberField(error_messages=ERRORS)


class BotForm(forms.Form):
    pace = forms.TypedChoiceField(
        choices=[(each, each) for each in Pace], coerce=Pace, error_messages=ERRORS
    )


class DifficultyForm(forms.Form):
    difficulty = forms.TypedChoiceField(
        choices=[(each, each) for each in Difficulty],
        coerce=Difficulty,
        required=False,
        empty_value=None,
        error_messages=ERRORS,
    )
