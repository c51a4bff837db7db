from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("pyramidsite", "0001_initial")]

    operations = [migrations.RenameModel("Tally", "RateLimitCounter")]
