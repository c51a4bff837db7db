from django.db import migrations

# The owner's overview starts with the games that are still stored.
COUNT = """
    INSERT INTO pyramidsite_dailycount (day, name, count)
    SELECT ({moment} AT TIME ZONE 'UTC')::date, '{name}', count({what}) FROM solitaire_game
    WHERE player IS NOT NULL AND {moment} IS NOT NULL GROUP BY 1
    ON CONFLICT DO NOTHING
"""


class Migration(migrations.Migration):
    dependencies = [("pyramidsite", "0003_monitoring"), ("solitaire", "0001_initial")]

    operations = [
        migrations.RunSQL(
            [
                COUNT.format(name="players", moment="started_at", what="DISTINCT player"),
                COUNT.format(name="games", moment="started_at", what="*"),
                COUNT.format(name="wins", moment="finished_at", what="*"),
            ],
            migrations.RunSQL.noop,
        )
    ]
