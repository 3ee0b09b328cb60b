from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_leaderboard_indexes")]

    operations = [
        migrations.AddField("player", "ambience", models.BooleanField(default=False)),
        migrations.AddField("player", "table_talk", models.BooleanField(default=True)),
        # In two steps, so that those who already play have no answer yet, and are asked.
        migrations.AddField("player", "auto_draw", models.BooleanField(null=True)),
        migrations.AlterField("player", "auto_draw", models.BooleanField(default=True, null=True)),
    ]
