from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_facts_from_sentences")]

    operations = [
        migrations.AddConstraint(
            "tally", models.UniqueConstraint(fields=("quest", "rank", "asked"), name="one_tally")
        ),
    ]
