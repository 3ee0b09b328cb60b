"""Campaigns as their authors write them."""

from functools import cached_property
from pathlib import Path

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.templatetags.static import static
from django.urls import reverse

from campaign.journey.economy import STARTING_CREDITS, Listing
from campaign.journey.stock import HIGHEST, read_stock, write_stock
from campaign.opponents.models import CREDIT_LIMITS, Opponent, Picture
from campaign.validation import Problems
from game.bots.decks import STARTER_DECK
from game.engine.cards import CARDS, SIDE_DECK_SIZE, Card, in_order, parse_cards, write_cards
from game.engine.errors import MalformedError
from game.models import CARD_CHOICES

# The campaign that `/campaign/` leads to.
CIRCUIT = "circuit"
COVER_SIZE = (640, 280)


def cover_choices() -> list[tuple[str, str]]:
    files = sorted(Path(settings.ASSETS_DIR, "static", "covers").glob("*.svg"))
    return [(file.stem, file.stem.replace("-", " ").title()) for file in files]


class Storyline(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        RETIRED = "retired"

    title = models.CharField(max_length=60)
    slug = models.SlugField("id", unique=True, help_text="Names it in its address and in packs.")
    about = models.CharField(max_length=300, blank=True, help_text="Why a player should begin it.")
    cover = models.CharField("picture", max_length=40, choices=cover_choices, default="cantina")
    picture = models.ForeignKey(
        Picture, models.PROTECT, null=True, editable=False, related_name="+"
    )
    status = models.CharField(
        max_length=10,
        choices=Status,
        default=Status.DRAFT,
        help_text="Only a published campaign can be begun. Anyone under way can always finish.",
    )
    order = models.PositiveIntegerField(default=0, db_index=True)
    credits = models.PositiveIntegerField(
        "starting credits", default=STARTING_CREDITS, validators=CREDIT_LIMITS
    )
    cards = models.CharField(
        "starting cards",
        max_length=300,
        default=write_cards(STARTER_DECK),
        help_text="Ten or more.",
    )
    keeper = models.ForeignKey(
        Opponent,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="shopkeeper",
    )
    keeper_says = models.CharField("the shopkeeper says", max_length=200, blank=True)
    shop = models.JSONField("cards on sale", default=list, blank=True)
    epilogue = models.TextField(max_length=800, blank=True, help_text="Shown once it is won.")
    # The circuit's opponents as it last saw them: see `journey.roster`.
    roster = models.JSONField(default=list, editable=False)

    class Meta:
        app_label = "campaign"
        ordering = ["order", "id"]
        verbose_name = "campaign"

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.slug = self.slug.lower()
        problems = Problems(self)
        cards = problems.tidy("cards", parse_cards, lambda found: write_cards(in_order(found)))
        if 0 < len(cards) < SIDE_DECK_SIZE or not (cards or problems.found):
            problems.add("cards", f"A player needs ten cards, and this is {len(cards)}.")
        try:
            self.shop = write_stock(read_stock(self.shop or []))
        except MalformedError as error:
            problems.add("shop", str(error))
        problems.raise_any()

    @property
    def is_circuit(self) -> bool:
        return self.slug == CIRCUIT

    @property
    def is_published(self) -> bool:
        return self.status == self.Status.PUBLISHED

    @property
    def cover_url(self) -> str:
        if self.picture_id:
            return reverse("picture", args=[self.picture_id])
        return static(f"covers/{self.cover}.svg")

    @cached_property
    def listings(self) -> dict[Card, Listing]:
        """The circuit's prices and levels are its `ShopCard` rows."""
        own = {item.card: item for item in read_stock(self.shop)}
        if not self.is_circuit:
            return own
        shelves = {card: item.shelf for card, item in own.items()}
        priced = {row.listing.card: row.listing for row in ShopCard.objects.all()}
        return {
            card: priced[card]._replace(shelf=shelves.get(card, ""))
            for card in CARDS.values()
            if card in priced
        }

    def save_prices(self) -> None:
        """After the circuit's `shop` has been given anew. A card left out goes off the shelves."""
        vars(self).pop("listings", None)
        if self.is_circuit:
            stock = read_stock(self.shop)
            ShopCard.objects.bulk_create(
                [ShopCard(card=i.card.name, price=i.price, level=i.level) for i in stock],
                update_conflicts=True,
                unique_fields=["card"],
                update_fields=["price", "level"],
            )
            left_out = ShopCard.objects.exclude(card__in=[item.card.name for item in stock])
            left_out.update(level=HIGHEST["level"])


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
        verbose_name_plural = "shop cards of the circuit"

    def __str__(self) -> str:
        return self.card

    @property
    def listing(self) -> Listing:
        return Listing(CARDS[self.card], self.price, self.level)


class StorylineReport(models.Model):
    """The latest check of a campaign, as `campaign.balance.check` wrote it."""

    storyline = models.OneToOneField(Storyline, models.CASCADE, primary_key=True, related_name="+")
    revision = models.CharField(max_length=16)
    findings = models.JSONField()
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return f"Check of {self.storyline}"
