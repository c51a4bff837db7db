from partygame.forms import ACTION_FORMS
from partygame.services.actions import FOR_ANYONE, FOR_MEMBERS


def test_every_action_has_both_a_form_and_a_rule():
    assert ACTION_FORMS.keys() == FOR_ANYONE.keys() | FOR_MEMBERS.keys()
