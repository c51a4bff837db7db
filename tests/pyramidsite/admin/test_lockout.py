from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import call_command

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _quick_hashes(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def log_in(client, password, address="192.0.2.1", **form):
    form = {"username": "mo", "password": password} | form
    return client.post("/admin/login/", form, REMOTE_ADDR=address).status_code


def test_five_failed_logins_lock_an_address_out_for_a_while(client, time_machine):
    User.objects.create_user("mo", password="right", is_staff=True)
    assert [log_in(client, "wrong") for _ in range(5)] == [200, 200, 200, 200, 429]
    assert (log_in(client, "right"), log_in(client, "right", "192.0.2.2")) == (429, 302)
    time_machine.move_to(timedelta(minutes=16))
    assert log_in(client, "right") == 302


def test_a_garbled_login_is_only_a_failed_one(client):
    assert log_in(client, "wrong", extra="\0") == log_in(client, "wrong", username="\0") == 200


def test_a_failed_logins_address_is_pruned(client, time_machine):
    log_in(client, "wrong")
    assert AccessAttempt.objects.exists()
    time_machine.move_to(timedelta(minutes=16))
    call_command("prune", verbosity=0)
    assert not AccessAttempt.objects.exists()


def test_there_is_no_account_until_one_is_made():
    assert not User.objects.exists()
