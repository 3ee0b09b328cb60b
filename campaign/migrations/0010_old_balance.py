from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def mark_earlier_runs(apps: Any, editor: Any) -> None:
    """A run under way joins the new list when it finishes: its longer levels win it nothing."""
    runs = apps.get_model("campaign", "Campaign").objects
    entries = apps.get_model("campaign", "LedgerEntry").objects
    runs.filter(finished_at__isnull=False).update(has_old_balance=True)
    latest = entries.filter(campaign=OuterRef("pk")).order_by("-id").values("at")[:1]
    runs.update(played_at=Coalesce(Subquery(latest), F("started_at")))


class Migration(migrations.Migration):
    dependencies = [("campaign", "0009_campaigns_and_stages")]
    operations = [migrations.RunPython(mark_earlier_runs, migrations.RunPython.noop)]
