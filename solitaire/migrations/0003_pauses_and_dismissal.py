import datetime

from django.db import migrations, models

# Only Restart can have dealt a player a deal that they had not finished.
DISMISS_RESTARTED = """
    UPDATE solitaire_game AS game SET dismissed = true
    WHERE finished_at IS NULL AND EXISTS (
        SELECT FROM solitaire_game AS later
        WHERE later.player = game.player AND later.deal = game.deal
            AND later.started_at > game.played_at
    )
"""


class Migration(migrations.Migration):
    dependencies = [("solitaire", "0002_count_earlier_games")]

    operations = [
        migrations.AddField("game", "dismissed", models.BooleanField(default=False)),
        migrations.AddField("game", "form_key", models.UUIDField(blank=True, null=True)),
        migrations.AddField("game", "last_taps", models.TextField(blank=True)),
        migrations.AddField("game", "past_daily", models.DateField(blank=True, null=True)),
        migrations.AddField("game", "paused_at", models.DateTimeField(blank=True, null=True)),
        migrations.AddField("game", "resumed_stint", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "game", "time_paused", models.DurationField(default=datetime.timedelta)
        ),
        migrations.RunSQL(DISMISS_RESTARTED, migrations.RunSQL.noop),
    ]
