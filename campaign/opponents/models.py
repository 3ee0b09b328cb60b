import hashlib
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.dispatch import Signal
from django.urls import reverse

from campaign.opponents.portraits import shipped_portraits
from campaign.validation import Problems
from game.bots.players import CLASSIC
from game.bots.skill import DEFAULT_TEMPERAMENT, MASTER_SKILL, TEMPERAMENTS
from game.decks import size_problems
from game.engine.cards import Cards, in_order, parse_cards, write_cards
from game.models import Computer
from game.rooms import room_choices, room_named
from game.words.authored import authored

CREDIT_LIMITS = [MinValueValidator(1), MaxValueValidator(1_000_000_000)]


def portrait_choices() -> list[tuple[str, str]]:
    return shipped_portraits()


class Picture(models.Model):
    """An uploaded portrait. It lives in the database, so every process and backup has it."""

    digest = models.CharField(max_length=32, primary_key=True)
    webp = models.BinaryField()

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def of(cls, webp: bytes) -> "Picture":
        return cls(digest=hashlib.sha256(webp).hexdigest()[:32], webp=webp)

    @classmethod
    def keep(cls, webp: bytes) -> "Picture":
        return cls.objects.get_or_create(digest=cls.of(webp).digest, defaults={"webp": webp})[0]


# Sent when opponents are changed in bulk, which Django's own signals miss.
opponents_updated = Signal()


class OpponentQuerySet(models.QuerySet["Opponent"]):
    def update(self, **kwargs: Any) -> int:
        count = super().update(**kwargs)
        opponents_updated.send(self.model, fields=set(kwargs))
        return count


class Opponent(models.Model):
    name = models.CharField(max_length=40)
    slug = models.SlugField("id", unique=True, help_text="Names this opponent in packs.")
    world = models.CharField(max_length=40, blank=True, help_text="Groups the map, such as Taris.")
    place = models.CharField(max_length=60, blank=True, help_text="Such as Upper City cantina.")
    room = models.CharField(
        max_length=20,
        choices=room_choices,
        blank=True,
        help_text="Left to their world, it is the room of that name, or else the cantina.",
    )
    about = models.CharField(max_length=240, blank=True, help_text="A sentence or two for players.")
    portrait = models.CharField(max_length=40, choices=portrait_choices, default="dealer-droid")
    picture = models.ForeignKey(
        Picture, models.PROTECT, null=True, editable=False, related_name="+"
    )
    deck = models.CharField("side deck", max_length=200, help_text="Exactly ten cards.")
    skill = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MaxValueValidator(MASTER_SKILL)],
        help_text="From 0 to 100. Leave it empty to play as in the games, which is about 90.",
    )
    temperament = models.CharField(
        max_length=10,
        choices=[(name, name.title()) for name in TEMPERAMENTS],
        default=DEFAULT_TEMPERAMENT,
        help_text="The mistakes that they make. Cautious stands early, reckless draws on 18 and "
        "spends cards early, miserly hoards them, and erratic changes with each set.",
    )
    greeting = models.CharField(max_length=140, blank=True, help_text="Said as a match begins.")
    winning = models.CharField(max_length=140, blank=True, help_text="Said when they win a match.")
    losing = models.CharField(max_length=140, blank=True, help_text="Said when they lose one.")
    broke = models.CharField(
        max_length=140, blank=True, help_text="Said when their purse is empty."
    )
    # More that they say: a list for each occasion in `game.talk.occasions`.
    lines = models.JSONField(default=dict, blank=True, editable=False)
    # Stages have their own purses. These four only pass a change on: see `journey.roster`.
    in_campaign = models.BooleanField(
        "plays in the campaign",
        default=False,
        help_text="Untick to retire them. A player already at their table can still finish it.",
    )
    purse = models.PositiveIntegerField(
        default=100,
        validators=CREDIT_LIMITS,
        help_text="What a player must win from them. A level under way keeps the purse it had.",
    )
    min_stake = models.PositiveIntegerField("lowest stake", default=10, validators=CREDIT_LIMITS)
    max_stake = models.PositiveIntegerField("highest stake", default=50, validators=CREDIT_LIMITS)
    order = models.PositiveIntegerField(default=0, db_index=True)

    objects = OpponentQuerySet.as_manager()

    class Meta:
        app_label = "campaign"
        ordering = ["order", "id"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        problems = Problems(self)
        self.slug = self.slug.lower()
        if deck := problems.tidy("deck", parse_cards, write_cards):
            problems.add("deck", *size_problems(deck))
        if self.min_stake and self.max_stake and self.min_stake > self.max_stake:
            problems.add("max_stake", "The highest stake cannot be below the lowest.")
        problems.raise_any()

    @property
    def cards(self) -> Cards:
        return in_order(parse_cards(self.deck))

    @property
    def where(self) -> str:
        return ", ".join(map(authored, filter(None, (self.place, self.world))))

    @property
    def computer(self) -> Computer:
        bot = CLASSIC if self.skill is None else f"{self.skill}:{self.temperament}"
        portrait = reverse("picture", args=[self.picture_id]) if self.picture_id else self.portrait
        first_lines = (self.greeting, self.winning, self.losing)
        room = room_named(self.room, self.world)
        return Computer(self.name, bot, portrait, *first_lines, room=room, lines=self.lines)
