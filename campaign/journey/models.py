from collections import Counter

from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Q

from accounts.models import Player
from campaign.credits.amounts import Limits
from campaign.journey.economy import Holdings, Listing
from campaign.opponents.models import CREDIT_LIMITS, Opponent
from game.decks import Supply
from game.engine.cards import CARDS, in_order, parse_cards, write_cards
from game.models import CARD_CHOICES, Match
from game.shown import fingerprint


class Campaign(models.Model):
    """One journey. It holds its own opponent and purse, so the roster can change around it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    is_current = models.BooleanField(default=True)
    level = models.PositiveIntegerField(default=1)
    opponent = models.ForeignKey(Opponent, models.PROTECT, related_name="+")
    credits = models.PositiveBigIntegerField(default=0)
    cards = models.TextField(default="")
    purse = models.PositiveBigIntegerField(default=0)
    entry_credits = models.PositiveBigIntegerField(default=0)
    entry_cards = models.TextField(default="")
    entry_purse = models.PositiveBigIntegerField(default=0)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    matches_played = models.PositiveIntegerField(default=0)
    matches_won = models.PositiveIntegerField(default=0)
    retries = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "campaign"
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=Q(is_current=True), name="one_current_campaign"
            )
        ]
        indexes = [
            models.Index(
                fields=["retries", "matches_played", "finished_at"],
                condition=Q(finished_at__isnull=False),
                name="best_finishes",
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}, level {self.level}"

    @property
    def holdings(self) -> Holdings:
        return Holdings(self.credits, parse_cards(self.cards), self.purse)

    @holdings.setter
    def holdings(self, holdings: Holdings) -> None:
        self.credits, self.purse = holdings.credits, holdings.purse
        self.cards = write_cards(in_order(holdings.cards))

    @property
    def on_entry(self) -> Holdings:
        return Holdings(self.entry_credits, parse_cards(self.entry_cards), self.entry_purse)

    def mark_entry(self) -> None:
        self.entry_credits, self.entry_cards, self.entry_purse = (
            self.credits,
            self.cards,
            self.purse,
        )

    @property
    def progress_mark(self) -> str:
        """Changes with whatever a retry or a new start would undo."""
        return fingerprint(self.pk, self.level, self.matches_played, self.retries, self.cards)

    @property
    def table_mark(self) -> str:
        """Changes with whatever a stake is chosen by, apart from the limits that it is held to."""
        return fingerprint(self.level, self.credits, self.opponent_id, self.opponent.deck)

    @property
    def limits(self) -> Limits:
        return Limits(self.opponent.min_stake, self.opponent.max_stake)

    @property
    def supply(self) -> Supply:
        return Supply(Counter(self.holdings.cards))


class Victory(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="victories")
    opponent = models.ForeignKey(Opponent, models.PROTECT, related_name="+")
    level = models.PositiveIntegerField()
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    matches_so_far = models.PositiveIntegerField()

    class Meta:
        app_label = "campaign"
        ordering = ["level"]
        constraints = [models.UniqueConstraint(fields=["campaign", "opponent"], name="beaten_once")]

    def __str__(self) -> str:
        return f"Level {self.level}: {self.opponent}"


class ShopCard(models.Model):
    card = models.CharField(max_length=4, choices=CARD_CHOICES, unique=True, editable=False)
    price = models.PositiveIntegerField(
        validators=CREDIT_LIMITS, help_text="The shop buys it back at 60% of this, rounded down."
    )
    level = models.PositiveSmallIntegerField(
        "on sale from level",
        validators=[MinValueValidator(1)],
        help_text="A level past the last opponent keeps the card off the shelves.",
    )

    class Meta:
        app_label = "campaign"
        ordering = ["id"]

    def __str__(self) -> str:
        return self.card

    @property
    def listing(self) -> Listing:
        return Listing(CARDS[self.card], self.price, self.level)
