from datetime import datetime

from django.db import models
from django.db.models import Q

from accounts.models import Player
from campaign.highscore.economy import STARTING_CREDITS, Bankroll
from campaign.opponents.models import CREDIT_LIMITS, Opponent
from game.models import Match

ALL_TIME = "all"


def week_of(moment: datetime) -> str:
    return moment.strftime("%G-W%V")


class Tier(models.Model):
    from_stake = models.PositiveIntegerField(
        unique=True,
        validators=CREDIT_LIMITS,
        help_text="Stakes from here up to the next tier meet this opponent. "
        "The lowest tier also takes every stake below it.",
    )
    opponent = models.ForeignKey(
        Opponent,
        models.PROTECT,
        related_name="+",
        help_text="Each should be harder than the one below: `pazaak balance` measures that.",
    )

    class Meta:
        app_label = "campaign"
        ordering = ["from_stake"]
        verbose_name = "Highscore tier"

    def __str__(self) -> str:
        return f"From {self.from_stake:,}: {self.opponent}"


class Run(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    credits = models.PositiveBigIntegerField(default=STARTING_CREDITS)
    best = models.PositiveBigIntegerField(default=STARTING_CREDITS)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    matches_played = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "campaign"
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=Q(ended_at=None), name="one_run_under_way"
            )
        ]
        indexes = [models.Index(fields=["player", "-best"])]

    def __str__(self) -> str:
        return f"{self.player}: {self.best:,}"

    @property
    def bankroll(self) -> Bankroll:
        return Bankroll(self.credits, self.best)

    @property
    def progress_mark(self) -> str:
        return f"{self.pk}-{self.matches_played}"


class Best(models.Model):
    """A player's line on a leaderboard, kept up to date so that reading the board is cheap."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    period = models.CharField(max_length=8)
    score = models.PositiveBigIntegerField()
    at = models.DateTimeField()

    class Meta:
        app_label = "campaign"
        constraints = [models.UniqueConstraint(fields=["player", "period"], name="one_best")]
        indexes = [models.Index(fields=["period", "-score", "at"])]

    def __str__(self) -> str:
        return f"{self.player}: {self.score:,}"
