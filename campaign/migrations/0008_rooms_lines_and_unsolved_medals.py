import django.db.models.deletion
from django.db import migrations, models

import game.rooms


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0007_one_tally_for_what_is_asked"),
    ]

    operations = [
        migrations.CreateModel(
            name="UnsolvedMedal",
            fields=[
                (
                    "medal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.medal",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="opponent",
            name="lines",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="opponent",
            name="room",
            field=models.CharField(
                blank=True,
                choices=game.rooms.room_choices,
                help_text="Left to their world, it is the room of that name, or else the cantina.",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="quest",
            name="room",
            field=models.CharField(blank=True, choices=game.rooms.room_choices, max_length=20),
        ),
        migrations.AlterField(
            model_name="opponent",
            name="temperament",
            field=models.CharField(
                choices=[
                    ("erratic", "Erratic"),
                    ("cautious", "Cautious"),
                    ("reckless", "Reckless"),
                    ("miserly", "Miserly"),
                ],
                default="erratic",
                help_text="The mistakes that they make. Cautious stands early, reckless draws on 18 and spends cards early, miserly hoards them, and erratic changes with each set.",
                max_length=10,
            ),
        ),
    ]
