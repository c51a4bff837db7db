from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, User
from django.test import Client


@pytest.fixture
def moderator(db):
    """A client that is logged in as a member of the group, and nothing more."""
    # A test that commits empties every table after it, the migration's rows included.
    import_module("leaderboard.migrations.0002_moderators").add_group(apps, None)
    clubs = import_module("leaderboard.clubs.migrations.0002_moderators")
    clubs.let_moderators_see_clubs(apps, None)
    user = User.objects.create(username="mo", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client
