"""What players have done in campaigns."""

from collections import Counter
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from campaign.credits.amounts import Limits
from campaign.journey.economy import Holdings, Prize
from campaign.journey.models.stages import Stage
from campaign.journey.models.storylines import CIRCUIT, Storyline
from campaign.opponents.models import Opponent
from game.decks import Supply
from game.engine.cards import in_order, parse_cards, write_cards
from game.models import Match
from game.shown import fingerprint


def _refuse_if_played(field: Any, rows: Any) -> None:
    if played := set(rows.filter(**{field.model.play_test_field: False})[:3]):
        raise models.ProtectedError("Players have reached it. Retire it instead.", played)


def unless_played(collector: Any, field: Any, rows: Any, using: str) -> None:
    """What players have reached cannot be deleted. An author's own play tests go with it."""
    _refuse_if_played(field, rows)
    models.CASCADE(collector, field, rows, using)


def emptied_unless_played(collector: Any, field: Any, rows: Any, using: str) -> None:
    _refuse_if_played(field, rows)
    models.SET_NULL(collector, field, rows, using)


class Campaign(models.Model):
    """One player's run. It holds its own stage and purse, so the map can change around it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # Empty only in an older site's rows, until `journey.roster` has given them the circuit.
    storyline = models.ForeignKey(Storyline, unless_played, null=True, related_name="+")
    # Empty while the player has a way to choose.
    stage = models.ForeignKey(Stage, unless_played, null=True, related_name="+")
    is_current = models.BooleanField(default=True)
    is_play_test = models.BooleanField(default=False)
    has_old_balance = models.BooleanField(default=False)
    level = models.PositiveIntegerField(default=1)
    # The stage's opponent, as the player arrived.
    opponent = models.ForeignKey(Opponent, unless_played, related_name="+")
    credits = models.PositiveBigIntegerField(default=0)
    cards = models.TextField(default="")
    purse = models.PositiveBigIntegerField(default=0)
    # What is left at each side table that has been played, by the stage's number.
    side_purses = models.JSONField(default=dict)
    entry_credits = models.PositiveBigIntegerField(default=0)
    entry_cards = models.TextField(default="")
    entry_purse = models.PositiveBigIntegerField(default=0)
    entry_side_purses = models.JSONField(default=dict)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    matches_played = models.PositiveIntegerField(default=0)
    matches_won = models.PositiveIntegerField(default=0)
    retries = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(auto_now_add=True)
    played_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    play_test_field = "is_play_test"

    class Meta:
        app_label = "campaign"
        verbose_name = "player's campaign"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "storyline", "is_play_test"],
                condition=Q(is_current=True),
                name="one_current_run",
            )
        ]
        indexes = [
            *(
                models.Index(
                    fields=["storyline", "retries", "matches_played", "finished_at"],
                    condition=Q(finished_at__isnull=False, has_old_balance=is_old),
                    name=name,
                )
                for is_old, name in ((False, "best_finishes"), (True, "best_old_finishes"))
            ),
            # Without it, SQLite looks for one player's runs among everyone's at that storyline.
            models.Index(
                fields=["player", "storyline", "retries", "matches_played", "finished_at"],
                name="own_runs",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}, level {self.level}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.storyline_id is None:  # a program from before there were several means the circuit
            self.storyline = Storyline.objects.filter(slug=CIRCUIT).first()
            stages = Stage.objects.filter(storyline=self.storyline, opponent=self.opponent)
            self.stage = stages.first()
        super().save(*args, **kwargs)

    @property
    def holdings(self) -> Holdings:
        return Holdings(self.credits, parse_cards(self.cards), self.purse)

    @holdings.setter
    def holdings(self, holdings: Holdings) -> None:
        self.credits, self.purse = holdings.credits, holdings.purse
        self.cards = write_cards(in_order(holdings.cards))

    def holdings_at(self, stage: Stage) -> Holdings:
        left = self.purse if stage.pk == self.stage_id else self.side_purses.get(str(stage.pk))
        return self.holdings._replace(purse=left or stage.purse)

    @property
    def on_entry(self) -> Holdings:
        """What a retry gives back. Someone who came with nothing is given the lowest stake."""
        is_for_purse = self.stage and self.stage.is_for_purse
        credits = self.entry_credits or (self.limits.lowest if is_for_purse else 0)
        return Holdings(credits, parse_cards(self.entry_cards), self.entry_purse)

    def mark_entry(self) -> None:
        self.entry_credits, self.entry_cards = self.credits, self.cards
        self.entry_purse, self.entry_side_purses = self.purse, dict(self.side_purses)

    @property
    def can_retry(self) -> bool:
        now, then = (self.holdings, self.side_purses), (self.on_entry, self.entry_side_purses)
        return now != then and not self.finished_at

    @property
    def progress_mark(self) -> str:
        """Changes with whatever a retry or a new start would undo."""
        return fingerprint(self.pk, self.level, self.matches_played, self.retries, self.cards)

    def table_mark(self, stage: Stage) -> str:
        """Changes with whatever a stake is chosen by, apart from the limits that it is held to."""
        told = (stage.pk, stage.opponent_id, stage.table, stage.goal, stage.to_pass.asked)
        return fingerprint(self.level, self.credits, told)

    @property
    def limits(self) -> Limits:
        return self.stage.limits if self.stage else Limits(0, 0)

    @property
    def supply(self) -> Supply:
        return Supply(Counter(self.holdings.cards))


class Victory(models.Model):
    """A stage passed. It keeps its prize as that was, whatever is edited later."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="victories")
    stage = models.ForeignKey(Stage, unless_played, null=True, related_name="+")
    opponent = models.ForeignKey(Opponent, unless_played, related_name="+")
    level = models.PositiveIntegerField()
    is_side = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    matches_so_far = models.PositiveIntegerField()
    prize_cards = models.TextField(default="")
    prize_credits = models.PositiveIntegerField(default=0)
    prize_shelf = models.TextField(default="")

    play_test_field = "campaign__is_play_test"

    class Meta:
        app_label = "campaign"
        ordering = ["level", "id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "stage"], name="passed_once")]

    def __str__(self) -> str:
        return f"Level {self.level}: {self.opponent}"

    @property
    def prize(self) -> Prize:
        return Prize(parse_cards(self.prize_cards), self.prize_credits, self.prize_shelf)


class StageMatch(models.Model):
    """What a match was played for. Editing the stage changes none that is under way."""

    class Purpose(models.TextChoices):
        PURSE = "purse"
        MATCH = "match"
        REPLAY = "replay"

    match = models.OneToOneField(
        Match, models.CASCADE, primary_key=True, related_name="stage_match"
    )
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")
    stage = models.ForeignKey(Stage, emptied_unless_played, null=True, related_name="+")
    opponent = models.ForeignKey(Opponent, models.SET_NULL, null=True, related_name="+")
    purpose = models.CharField(max_length=10, choices=Purpose)
    # The medals, after the conditions for passing, which have the rank 0.
    challenges = models.JSONField(default=list)
    new_ranks = models.JSONField(default=list)

    play_test_field = "campaign__is_play_test"

    class Meta:
        app_label = "campaign"
        verbose_name = "player's match"

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} at {self.stage}"


class StageAward(models.Model):
    """A medal that a player has earned. It outlives any edit, and any new start."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    stage = models.ForeignKey(Stage, models.PROTECT, related_name="+")
    asked = models.CharField(max_length=300)
    rank = models.PositiveSmallIntegerField()
    title = models.CharField(max_length=40)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "campaign"
        verbose_name = "player's medal"
        constraints = [
            models.UniqueConstraint(fields=["player", "stage", "asked"], name="stage_medal_once")
        ]

    def __str__(self) -> str:
        return self.title
