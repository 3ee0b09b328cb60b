from typing import Any

from django.db import models

from game.models import Match


class Reason(models.TextChoices):
    OPENING = "opening", "Starting credits"
    STAKE = "stake", "Stake"
    WON = "won", "Match won"
    LOST = "lost", "Match lost"
    NEW_LEVEL = "new level", "New level"
    WAY_CHOSEN = "way chosen", "Way chosen"
    PRIZE = "prize", "Prize"
    SIDE_PRIZE = "side prize", "Prize at a side table"
    RETRY = "retry", "Level retried"
    BOUGHT = "bought", "Card bought"
    SOLD = "sold", "Card sold"


class LedgerEntry(models.Model):
    """One change of credits. A balance is always the sum of its entries, and so is a purse."""

    campaign = models.ForeignKey(
        "campaign.Campaign", models.CASCADE, null=True, related_name="ledger"
    )
    run = models.ForeignKey("campaign.Run", models.CASCADE, null=True, related_name="ledger")
    reason = models.CharField(max_length=12, choices=Reason)
    amount = models.BigIntegerField()
    purse_amount = models.BigIntegerField(default=0)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", db_index=False)
    note = models.CharField(max_length=80, default="")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "campaign"
        verbose_name_plural = "ledger entries"
        constraints = [models.UniqueConstraint(fields=["match", "reason"], name="paid_once")]

    def __str__(self) -> str:
        return f"{self.get_reason_display()}: {self.amount:+,}"


def with_ledgers(rows: models.QuerySet[Any]) -> list[dict[str, Any]]:
    """Campaigns or runs, each with its entries, for a player's download."""
    fields, ledgers = (
        ("at", "reason", "amount", "purse_amount", "note"),
        {r.pk: r.ledger for r in rows},
    )
    return [row | {"ledger": list(ledgers[row["id"]].values(*fields))} for row in rows.values()]
