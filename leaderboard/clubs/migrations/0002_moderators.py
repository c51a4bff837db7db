from typing import Any

from django.apps import apps as installed_apps
from django.contrib.auth.management import create_permissions
from django.db import migrations


def let_moderators_see_clubs(apps: Any, schema_editor: Any) -> None:
    # Django makes permissions only after the last migration, which is too late for this one.
    create_permissions(installed_apps.get_app_config("clubs"), verbosity=0, apps=apps)
    permission = apps.get_model("auth", "Permission").objects.get(
        content_type__app_label="clubs", codename="view_club"
    )
    for group in apps.get_model("auth", "Group").objects.filter(name="Moderators"):
        group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial"), ("leaderboard", "0002_moderators")]

    operations = [migrations.RunPython(let_moderators_see_clubs, migrations.RunPython.noop)]
