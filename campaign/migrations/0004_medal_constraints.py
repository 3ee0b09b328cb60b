from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0003_mend_medals")]

    operations = [
        migrations.RemoveConstraint(model_name="award", name="awarded_once"),
        migrations.AddConstraint(
            model_name="award",
            constraint=models.UniqueConstraint(
                fields=("player", "quest", "rank", "asked"), name="awarded_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="medal",
            constraint=models.UniqueConstraint(fields=("quest", "rank"), name="one_medal_a_rank"),
        ),
    ]
