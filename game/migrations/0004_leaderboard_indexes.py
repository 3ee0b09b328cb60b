import django.db.models.expressions
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0003_plain_names_and_title_facts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(
                    (
                        "wins__gte",
                        django.db.models.expressions.CombinedExpression(
                            models.Value(10), "-", models.F("losses")
                        ),
                    )
                ),
                fields=["-rating", "player"],
                name="settled_ratings",
            ),
        ),
    ]
