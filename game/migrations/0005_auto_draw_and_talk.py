from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_leaderboard_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="allows_auto_draw",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="talk",
            field=models.JSONField(null=True),
        ),
    ]
