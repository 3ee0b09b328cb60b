from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0004_medal_constraints")]

    operations = [
        # Only the Python name changes.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Collector", "MedalCount"),
                migrations.AlterModelTable("medalcount", "campaign_collector"),
            ]
        ),
        migrations.RemoveConstraint("tally", "one_tally"),
        migrations.AddField("tally", "asked", models.TextField(default="")),
    ]
