from django import forms

from pyramidsite.web.forms import PastedLinkField


class PasteForm(forms.Form):
    link = PastedLinkField("me:link", "Paste the whole link that your other device shows.")
