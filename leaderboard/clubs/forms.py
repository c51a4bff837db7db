from django import forms

from pyramidsite.web.forms import PastedLinkField, RawTextField, WholeNumberField


class NamesForm(forms.Form):
    """The club's name, the member's, or both. The services judge them."""

    name = RawTextField()
    nickname = RawTextField()


class PasteForm(forms.Form):
    link = PastedLinkField("clubs:join", "Paste the whole invitation link that you were sent.")


class ReplaceForm(forms.Form):
    number = WholeNumberField(
        error_messages=dict.fromkeys(
            ("required", "invalid"), "That form could not be read. Nothing was replaced."
        )
    )
