"""The form of each button in a room. ``services.actions`` says which rule each one calls."""

from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import parse_qsl

from django import forms

from partygame.rules.ending.quiz import NO_IDEA
from partygame.rules.house import HAND_SIZE, SWITCHES, Order
from partygame.rules.state import Refused
from pyramidsite.web.forms import RawTextField, WholeNumberField


class MalformedAction(Refused):
    """No button of ours would have sent this form."""

    def __init__(self) -> None:
        super().__init__("That did not come through properly. Try again.")


class TapForm(forms.Form):
    """A button's value is all that it does, such as ``accept?claim=12``."""

    tap = RawTextField()

    def clean(self) -> dict[str, Any]:
        action, _, query = self.cleaned_data["tap"].partition("?")
        typed = {name: self.data[name] for name in self.data}
        return {"action": action, "data": typed | dict(parse_qsl(query, keep_blank_values=True))}


class JoinForm(forms.Form):
    nickname = RawTextField()


class RoomCodeForm(JoinForm):
    code = RawTextField()


class TvCodeForm(forms.Form):
    code = RawTextField()


class SeatForm(forms.Form):
    seat = WholeNumberField()


class SlotForm(forms.Form):
    slot = WholeNumberField()


class SwapForm(SlotForm):
    swaps = WholeNumberField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["with"] = WholeNumberField()  # a keyword, so it cannot be declared


class ClaimForm(forms.Form):
    claim = WholeNumberField()


class ShowForm(ClaimForm, SlotForm):
    pass


class RoundForm(forms.Form):
    round = WholeNumberField()


class StartForm(RoundForm):
    nickname = RawTextField()  # what a host with no seat has typed, and not sent


class GiveForm(RoundForm, SeatForm):
    left = WholeNumberField()


class RecallForm(RoundForm):
    def clean(self) -> dict[str, Any]:
        ranks = tuple(self.data.get(f"rank{slot}", NO_IDEA) for slot in range(HAND_SIZE))
        return self.cleaned_data | {"ranks": ranks}


class MoveOnForm(RoundForm):
    drop = WholeNumberField(required=False)  # the last open claim that the host agreed to drop

    def clean_drop(self) -> int:
        return self.cleaned_data["drop"] or 0


class TurnForm(MoveOnForm):
    slot = WholeNumberField(required=False)


class FinishForm(MoveOnForm):
    early = forms.BooleanField(required=False)


class AddBotForm(forms.Form):
    bots = WholeNumberField()


class RequestForm(forms.Form):
    request = WholeNumberField()


class AnswerRequestForm(RequestForm):
    approve = forms.BooleanField(required=False)


class AnswerLookForm(SeatForm):
    approve = forms.BooleanField(required=False)


class LockForm(forms.Form):
    locked = forms.BooleanField(required=False)


class HouseForm(forms.Form):
    decks = WholeNumberField(required=False)
    cap = WholeNumberField(required=False)
    order = forms.TypedChoiceField(
        choices=[(order, order) for order in Order],
        coerce=Order,
        required=False,
        empty_value=Order.UP,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {name: forms.BooleanField(required=False) for name in SWITCHES}

    def clean(self) -> dict[str, Any]:
        """Only the rules that were named, so that two quick taps do not undo each other."""
        return {name: value for name, value in self.cleaned_data.items() if name in self.data}


ACTION_FORMS: Final[dict[str, type[forms.Form]]] = {
    **dict.fromkeys(("look", "sort", "end-look", "sit-in", "leave"), forms.Form),
    **dict.fromkeys(("withdraw-request", "take-over", "ask-look"), forms.Form),
    **dict.fromkeys(("request-seat", "deal-in", "away", "back", "remove", "hand-over"), SeatForm),
    **dict.fromkeys(("accept", "challenge", "skip"), ClaimForm),
    **dict.fromkeys(("rematch", "lobby", "sit-out", "pass"), RoundForm),
    **dict.fromkeys(("hold", "resume", "skip-show"), RoundForm),
    "start": StartForm,
    "readmit": SeatForm,
    "answer-look": AnswerLookForm,
    "join": JoinForm,
    "swap": SwapForm,
    "look-new": SlotForm,
    "recall": RecallForm,
    "give": GiveForm,
    "show": ShowForm,
    "turn": TurnForm,
    "quiz": MoveOnForm,
    "finish": FinishForm,
    "add-bot": AddBotForm,
    "answer-request": AnswerRequestForm,
    "refuse-takeover": RequestForm,
    "house": HouseForm,
    "lock": LockForm,
}


def clean_action(action: str, data: Mapping[str, str]) -> dict[str, Any]:
    """The fields of that action's form. Raises MalformedAction."""
    form = ACTION_FORMS[action](data) if action in ACTION_FORMS else None
    if form is None or not form.is_valid():
        raise MalformedAction
    return form.cleaned_data
