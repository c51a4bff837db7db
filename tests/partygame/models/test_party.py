from datetime import timedelta

import pytest
from django.forms import model_to_dict

from partygame.models import Party
from tests.partygame.rooms import store
from tests.partygame.table import in_play

pytestmark = pytest.mark.django_db


def test_the_plain_sql_finds_what_the_orm_does(time_machine):
    party = store(in_play())
    assert model_to_dict(Party.objects.get_live(party.id)) == model_to_dict(
        Party.objects.live().get()
    )
    time_machine.move_to(party.touched_at + timedelta(days=1, seconds=1))
    assert not Party.objects.live().exists()
    with pytest.raises(Party.DoesNotExist):
        Party.objects.get_live(party.id)


def test_it_is_not_offered_after_a_filter_that_it_would_ignore():
    assert not hasattr(Party.objects.expired(), "get_live")
