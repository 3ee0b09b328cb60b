from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, ngettext_lazy

from accounts.models import Player
from game.engine.rules import DEFAULT_RULES, Rules, parse_rules
from game.live.clock import is_present
from game.models import CARD_CHOICES, DAY, Match, new_code
from game.shown import fingerprint

CLOCKS = [
    (n, format_lazy(ngettext_lazy("{count} second", "{count} seconds", n), count=n))
    for n in (15, 30, 60, 120)
]
SLOW_CLOCKS = [
    (n * DAY, format_lazy(ngettext_lazy("{count} day", "{count} days", n), count=n))
    for n in (1, 2, 3)
]
DEFAULT_CLOCK = 30
FIRST_RATING, FIRST_SIGMA = 1500, 150
# A rating is provisional until it rests on this many matches.
MATCHES_TO_SETTLE = 10
IS_SETTLED = Q(wins__gte=MATCHES_TO_SETTLE - F("losses"))


class TableTerms(models.Model):
    """What two people agree to play."""

    house_rules = models.JSONField(default=dict)
    clock = models.PositiveIntegerField(choices=[*CLOCKS, *SLOW_CLOCKS], default=DEFAULT_CLOCK)
    is_friendly = models.BooleanField(default=False)
    equal_decks = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def terms(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in TableTerms._meta.fields}

    @property
    def rules(self) -> Rules:
        return parse_rules(self.house_rules)

    @property
    def days(self) -> int:
        """For a turn. It is 0 unless the match is slow."""
        return self.clock // DAY

    @property
    def tags(self) -> list[str]:
        """The clock and the decks, in words."""
        words = ngettext("{count}-second turns", "{count}-second turns", self.clock)
        if self.days:
            words = ngettext("{count} day a turn", "{count} days a turn", self.days)
        return [words.format(count=self.days or self.clock), *[_("Equal decks")] * self.equal_decks]

    def is_ranked_between(self, *players: Player | None) -> bool:
        has_guest = any(player.is_guest for player in players if player)
        return self.rules == DEFAULT_RULES and not self.is_friendly and not has_guest


class LiveTable(TableTerms):
    """Where two people meet. It outlasts its match, so a rematch keeps the same link."""

    class Kind(models.TextChoices):
        PRIVATE = "private"
        OPEN = "open"
        QUICK = "quick"

    code = models.CharField(max_length=12, unique=True, default=new_code)
    kind = models.CharField(max_length=8, choices=Kind)
    player0 = models.ForeignKey(Player, models.CASCADE, related_name="+")
    player1 = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    all_cards = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="live_table")
    is_playing = models.BooleanField(default=False)
    is_closed = models.BooleanField(default=False)
    # When each seat's browser last answered. Presence is judged from these, never from sockets.
    seen0 = models.DateTimeField(null=True)
    seen1 = models.DateTimeField(null=True)
    # When the host, waiting for an opponent, was last heard from on another page.
    nearby_at = models.DateTimeField(null=True)
    watched_at = models.DateTimeField(null=True)
    rematch_asked_by = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "game"
        indexes = [
            models.Index(fields=["clock"], condition=Q(is_playing=True), name="clocks_running"),
            models.Index(
                fields=["seen0"], condition=Q(match=None, is_closed=False), name="tables_waiting"
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("live_table", args=[self.code])

    @cached_property
    def last_sent(self) -> dict[int | None, Any]:
        """What each viewer was last shown, for as long as this object is kept between moves."""
        return {}

    @property
    def can_be_ranked(self) -> bool:
        """It is ranked if this holds when both seats are taken."""
        return not self.all_cards and self.is_ranked_between(self.player0, self.player1)

    def is_present(self, seat: int) -> bool:
        return is_present((self.seen0, self.seen1)[seat])

    @property
    def rematch_offer(self) -> int | None:
        """The seat that wants a rematch. An offer stands only while its player is at the table."""
        seat = self.rematch_asked_by
        return seat if seat is not None and self.is_present(seat) else None

    @property
    def terms_mark(self) -> str:
        return fingerprint(
            self.rules, self.clock, self.is_friendly, self.all_cards, self.equal_decks
        )

    def seat_of(self, player_id: int | None) -> int | None:
        seated = (self.player0_id, self.player1_id)
        return seated.index(player_id) if player_id and player_id in seated else None


class LastSweep(models.Model):
    """Row 1 is when a process last kept the clocks: a gap is an outage. Row 2 is for `/health/`."""

    at = models.DateTimeField()

    class Meta:
        app_label = "game"
        db_table = "game_pulse"

    def __str__(self) -> str:
        return str(self.at)


class Presence(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    at = models.DateTimeField(db_index=True)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"{self.player} at {self.at}"

    @staticmethod
    def mark(player_ids: Iterable[int]) -> None:
        lines = [Presence(player_id=pk, at=timezone.now()) for pk in sorted(set(player_ids))]
        Presence.objects.bulk_create(
            lines, update_conflicts=True, unique_fields=["player"], update_fields=["at"]
        )


class Rating(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    rating = models.FloatField(default=FIRST_RATING, db_index=True)
    rating_sigma = models.FloatField(default=FIRST_SIGMA, db_column="doubt")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.player}: {self.rating:.0f}"

    @property
    def played(self) -> int:
        return self.wins + self.losses

    @property
    def matches_to_settle(self) -> int:
        return max(MATCHES_TO_SETTLE - self.played, 0)


class Standing(Rating):
    """A member's record in ranked live matches, and their level, which slow wins raise too."""

    level_wins = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "game"
        indexes = [
            models.Index(fields=["-rating", "player"], condition=IS_SETTLED, name="settled_ratings")
        ]


class SlowStanding(Rating):
    class Meta:
        app_label = "game"


class RankedResult(models.Model):
    """A ranked match that counted, and what it changed. An unearned win has no `level_wins`."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    winner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    loser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    day = models.DateField()
    gained = models.SmallIntegerField()
    lost = models.SmallIntegerField()
    level_wins = models.PositiveIntegerField(null=True)
    is_slow = models.BooleanField(default=False)

    class Meta:
        app_label = "game"
        indexes = [models.Index(fields=["winner", "day"])]

    def __str__(self) -> str:
        return f"{self.winner} beat {self.loser}"


class OnlineCard(models.Model):
    card = models.CharField(max_length=4, choices=CARD_CHOICES, unique=True, editable=False)
    level = models.PositiveSmallIntegerField(
        "unlocked at level", validators=[MinValueValidator(1)], help_text="Guests stay at level 1."
    )
    copies = models.PositiveSmallIntegerField(
        help_text="How many a player has once it is unlocked."
    )

    class Meta:
        app_label = "game"
        ordering = ["id"]

    def __str__(self) -> str:
        return self.card
