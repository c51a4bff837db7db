from typing import Any, Final

from django import forms

from leaderboard.races.rules.state import Pace
from pyramidsite.web.addresses import find_link
from pyramidsite.web.forms import RawTextField, WholeNumberField
from solitaire.catalogue import Difficulty

UNREADABLE: Final = "That tap could not be read. Nothing was changed."
ERRORS: Final = dict.fromkeys(("required", "invalid", "invalid_choice"), UNREADABLE)


class CodeForm(forms.Form):
    code = RawTextField()
    nickname = RawTextField()

    def clean_code(self) -> Any:
        link = find_link(self.cleaned_data["code"])
        is_ours = link and link.route.namespace == "race"
        return link.route.kwargs.get("code", "") if link and is_ours else self.cleaned_data["code"]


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
