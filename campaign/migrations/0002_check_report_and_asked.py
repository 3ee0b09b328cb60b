import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="CheckReport",
            fields=[
                (
                    "quest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.quest",
                    ),
                ),
                ("revision", models.CharField(max_length=16)),
                ("rows", models.JSONField()),
                ("made_at", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.AddField(model_name="award", name="asked", field=models.TextField(default="")),
    ]
