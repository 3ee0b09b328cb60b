from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0002_jobs_and_review_version")]

    operations = [
        # Only the Python names change.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Pulse", "LastSweep"),
                migrations.AlterModelTable("lastsweep", "game_pulse"),
                migrations.RenameField("standing", "doubt", "rating_sigma"),
                migrations.AlterField(
                    "standing", "rating_sigma", models.FloatField(db_column="doubt", default=150)
                ),
            ]
        ),
        migrations.AddField("job", "language", models.CharField(default="", max_length=12)),
        migrations.AddField("match", "title_facts", models.JSONField(default=dict)),
    ]
