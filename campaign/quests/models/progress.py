"""What players have done in quests."""

from typing import Self

from django.db import models

from accounts.models import Player
from campaign.conditions.goals import Challenge
from campaign.quests.models.authored import Quest, Rank
from game.models import Match


class Attempt(models.Model):
    """A match played for a quest. It copies the medals, so editing the quest cannot change it."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="attempt")
    quest = models.ForeignKey(Quest, models.SET_NULL, null=True, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    is_play_test = models.BooleanField(default=False)
    challenges = models.JSONField()
    new_ranks = models.JSONField(default=list)
    shows_draws = models.BooleanField(default=False)

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return f"{self.player} at {self.quest}"


class AwardQuerySet(models.QuerySet["Award"]):
    def counted(self) -> Self:
        """Toward chapters, the leaderboard and rewards."""
        return self.exclude(quest__chapter__medals_count=False)


class Award(models.Model):
    """A medal earned. It keeps its title and what was asked for it, so it outlives any edit."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    quest = models.ForeignKey(Quest, models.PROTECT, related_name="awards")
    rank = models.PositiveSmallIntegerField(choices=Rank)
    title = models.CharField(max_length=40)
    # Pages word `asked` anew. This English copy is for other programs.
    text = models.TextField()
    asked = models.TextField(default="")
    earned_at = models.DateTimeField(auto_now_add=True)

    objects = AwardQuerySet.as_manager()

    class Meta:
        app_label = "campaign"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "quest", "rank", "asked"], name="awarded_once"
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def wording(self) -> str:
        """What it was earned for, in the reader's language."""
        return Challenge.asking(self.rank, self.title, self.asked).text if self.asked else self.text


class Like(models.Model):
    quest = models.ForeignKey(Quest, models.CASCADE, related_name="likes")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        app_label = "campaign"
        constraints = [models.UniqueConstraint(fields=["player", "quest"], name="liked_once")]

    def __str__(self) -> str:
        return f"{self.player} likes {self.quest}"


class MedalCount(models.Model):
    """A player's number of medals, kept up to date so that the leaderboard is cheap to read."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    medals = models.PositiveIntegerField(default=0)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "campaign"
        db_table = "campaign_collector"
        indexes = [models.Index(fields=["-medals", "at"])]

    def __str__(self) -> str:
        return f"{self.player}: {self.medals}"


class Tally(models.Model):
    """How real attempts have fared at one medal. New conditions begin a new tally."""

    quest = models.ForeignKey(Quest, models.CASCADE, related_name="tallies", db_index=False)
    rank = models.PositiveSmallIntegerField(choices=Rank)
    asked = models.TextField(default="")
    # Only tallies from before `asked` have this.
    text = models.TextField(default="")
    attempts = models.PositiveIntegerField(default=0)
    earned = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "campaign"
        constraints = [models.UniqueConstraint(fields=["quest", "rank", "asked"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.earned} of {self.attempts}"
