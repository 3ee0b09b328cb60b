from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse

from accounts.models import Player
from campaign.quests.models import Quest
from campaign.quests.models.authored import today
from game.models import Match
from game.puzzles.models import Puzzle
from game.storage.secrets import KeepsSecrets


class Daily(KeepsSecrets, models.Model):
    """A copy of the day's quest, so that editing the quest cannot change the deal mid-day."""

    day = models.DateField(primary_key=True)
    title = models.CharField(max_length=60)
    story = models.TextField()
    computer = models.JSONField()
    deal = models.JSONField()
    challenges = models.JSONField()
    puzzle = models.ForeignKey(Puzzle, models.SET_NULL, null=True, related_name="+")

    secret_names = ("deal",)

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return f"{self.day}: {self.title}"

    def get_absolute_url(self) -> str:
        """It names the day, which may have ended by the time that the link is followed."""
        return f"{reverse('daily')}?day={self.day}"


class DailyEntry(models.Model):
    """A match on a day's deal. Only a player's first is counted, and only that has a streak."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    match = models.OneToOneField(Match, models.CASCADE, related_name="daily_entry")
    is_counted = models.BooleanField()
    streak = models.PositiveIntegerField(default=0)
    # Set when a counted match ends. Accuracy is in percent, and 0 for a match that was given up.
    goals = models.PositiveSmallIntegerField(null=True)
    accuracy = models.PositiveSmallIntegerField(null=True)

    class Meta:
        app_label = "campaign"
        indexes = [models.Index(fields=["daily", "-goals", "-accuracy"], name="daily_results")]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "daily"], condition=models.Q(is_counted=True), name="one_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.daily_id}"

    @property
    def result_url(self) -> str:
        return Daily(day=self.daily_id).get_absolute_url()


class DailyAnswer(models.Model):
    """A player's first answer to a day's puzzle, given on that day."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    move = models.CharField(max_length=10)
    is_right = models.BooleanField()
    streak = models.PositiveIntegerField()

    class Meta:
        app_label = "campaign"
        constraints = [models.UniqueConstraint(fields=["player", "daily"], name="one_answer_a_day")]

    def __str__(self) -> str:
        return f"{self.player} on {self.daily_id}"


class DailyPick(models.Model):
    """An author's choice of quest for one day. Other days take the quests in turn."""

    day = models.DateField(unique=True, help_text="It begins at each player's own midnight.")
    quest = models.ForeignKey(
        Quest,
        models.CASCADE,
        related_name="+",
        help_text="If players cannot see it when the day comes, another quest takes its place.",
    )

    class Meta:
        app_label = "campaign"
        verbose_name = "chosen daily challenge"
        ordering = ["-day"]

    def __str__(self) -> str:
        return f"{self.day}: {self.quest}"

    def clean(self) -> None:
        if self.day and (self.day < today() or Daily.objects.filter(day=self.day).exists()):
            raise ValidationError(
                {"day": "That day is over, or has been dealt. Choose a later one."}
            )
