import re
from typing import Any

import django.contrib.postgres.fields
from django.db import migrations, models


def recall_renames(apps: Any, schema_editor: Any) -> None:
    """Until now, only the record of decisions knew what a renamed score had been called."""
    renames = apps.get_model("leaderboard", "Decision").objects.filter(action="Renamed")
    scores = apps.get_model("leaderboard", "Result").objects
    # The newest first, so that a name that was changed twice is followed back.
    for rename in renames.exclude(player=None).order_by("-made_at"):
        if found := re.fullmatch(r"(.+), deal \d+ in [\d:]+, to (.+)", rename.subject):
            old, new = found.groups()
            for score in scores.filter(player=rename.player, submitted_at__lte=rename.made_at):
                names = [*score.former_names, score.nickname]
                if new in names and old not in names:
                    score.former_names.insert(0, old)
                    score.save(update_fields=["former_names"])


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0004_result_timeline"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="result",
            name="result_queue",
        ),
        migrations.AddField(
            model_name="result",
            name="doubtful",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="former_names",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.TextField(), blank=True, default=list, size=None
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="reporters",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=16), blank=True, default=list, size=None
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(
                    ("timing", "held"), ("reports__gt", 0), ("doubtful", True), _connector="OR"
                ),
                fields=["submitted_at"],
                name="result_queue",
            ),
        ),
        migrations.RunPython(recall_renames, migrations.RunPython.noop),
    ]
