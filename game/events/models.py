from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import PORTRAITS, Player
from game.events.standings import Result
from game.live.models import TableTerms
from game.models import Computer, Match, new_code
from game.talk.characters import as_shown

FEWEST_PLAYERS, MOST_PLAYERS = 4, 128
CHECK_IN_FOR = timedelta(minutes=30)


class Event(TableTerms):
    """Every change to it, its entries or its pairings is made with this row locked."""

    class Format(models.TextChoices):
        SWISS = "swiss", gettext_lazy("Swiss")
        KNOCKOUT = "knockout", gettext_lazy("Knockout")
        BOTH = "both", gettext_lazy("Swiss, then a knockout")

    class Status(models.TextChoices):
        PLANNED = "planned"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    code = models.CharField(max_length=12, unique=True, default=new_code)
    # The events of one weekly series share this.
    series = models.CharField(max_length=12, default=new_code, db_index=True)
    name = models.CharField(max_length=60)
    about = models.TextField(max_length=1000, blank=True)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    starts_at = models.DateTimeField()
    # The organiser's, in which a weekly event keeps its hour when the clocks change.
    zone = models.CharField(max_length=64, default="UTC")
    is_weekly = models.BooleanField(default=False)
    format = models.CharField(max_length=10, choices=Format, default=Format.SWISS)
    swiss_rounds = models.PositiveSmallIntegerField(default=4)
    cut = models.PositiveSmallIntegerField(default=4)
    best_of = models.PositiveSmallIntegerField(default=1)
    most_players = models.PositiveSmallIntegerField(default=MOST_PLAYERS)
    # Computer players join at the start, until the field is this large.
    filled_to = models.PositiveSmallIntegerField(default=0)
    is_listed = models.BooleanField(default=True)
    allows_guests = models.BooleanField(default=False)
    # One person against computer players. It has no clock, and waits for them.
    is_solo = models.BooleanField(default=False)

    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    has_called_check_in = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)
    round = models.PositiveSmallIntegerField(default=0)
    next_round_at = models.DateTimeField(null=True)
    # If the site was down at its hour, players have until then to come back.
    held_until = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    # Open pages draw themselves again when this changes.
    version = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "game"
        indexes = [models.Index(fields=["status", "ended_at"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def title(self) -> str:
        return _("Knockout of eight") if self.is_solo else self.name

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.FINISHED, self.Status.CANCELLED)

    @property
    def begins_at(self) -> datetime:
        return self.held_until or self.starts_at

    @property
    def check_in_opens_at(self) -> datetime:
        return self.starts_at - CHECK_IN_FOR

    @property
    def is_checking_in(self) -> bool:
        return timezone.now() >= self.check_in_opens_at

    @property
    def rounds_of_swiss(self) -> int:
        return 0 if self.format == self.Format.KNOCKOUT else self.swiss_rounds

    @property
    def format_in_words(self) -> str:
        if self.format == self.Format.KNOCKOUT:
            return _("Knockout")
        count = self.swiss_rounds
        words = ngettext("Swiss, {count} round", "Swiss, {count} rounds", count)
        if self.format == self.Format.BOTH:
            words = ngettext(
                "Swiss, {count} round, then the best {cut}",
                "Swiss, {count} rounds, then the best {cut}",
                count,
            )
        return words.format(count=count, cut=self.cut)


class Entry(models.Model):
    class Status(models.TextChoices):
        # Until they check in.
        EXPECTED = "expected"
        IN = "in"
        WITHDRAWN = "withdrawn"
        ABSENT = "absent"
        REMOVED = "removed"

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    computer = models.JSONField(null=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.IN)
    # It seeds a knockout, and is the last tie-break.
    lot = models.PositiveIntegerField()
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="enter_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def opponent(self) -> Computer | None:
        return Computer(**self.computer) if self.computer else None

    @property
    def name(self) -> str:
        if self.opponent:
            return as_shown(self.opponent).name
        return self.player.username if self.player else _("A former player")

    @property
    def portrait_url(self) -> str:
        face = self.opponent or self.player
        return face.portrait_url if face else static(f"portraits/{PORTRAITS[0]}.svg")

    @property
    def can_play(self) -> bool:
        return bool(self.computer or (self.player and self.player.is_active))

    @property
    def is_in(self) -> bool:
        return self.status == self.Status.IN and self.can_play


class Pairing(models.Model):
    """Two entries' meeting in one round, of one match or several."""

    class Ending(models.TextChoices):
        PLAYED = "played"
        BYE = "bye"
        NO_SHOW = "no-show"
        WITHDRAWAL = "withdrawal"
        CORRECTED = "corrected"

    event = models.ForeignKey(Event, models.CASCADE, related_name="pairings", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    second = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    first_wins = models.PositiveSmallIntegerField(default=0)
    second_wins = models.PositiveSmallIntegerField(default=0)
    ending = models.CharField(max_length=10, choices=Ending, default="")
    winner = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")

    class Meta:
        app_label = "game"
        ordering = ["round", "number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "round", "number"], name="pair_once")
        ]
        indexes = [models.Index(fields=["event"], condition=Q(ending=""), name="open_pairings")]

    def __str__(self) -> str:
        return f"{self.first} – {self.second}"

    @property
    def result(self) -> Result:
        return Result(self.first_id, self.second_id, self.winner_id)

    @property
    def result_mark(self) -> str:
        return f"{self.ending}-{self.winner_id}"


class EventMatch(models.Model):
    """One match of a pairing. Two computer players leave none: only their result is kept."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="matches", db_index=False)
    number = models.PositiveSmallIntegerField()
    # The seat of the pairing's first entry. A person against the computer always has seat 0.
    first_seat = models.PositiveSmallIntegerField()
    # Whether each seat's player has opened the table.
    came0 = models.BooleanField(default=False)
    came1 = models.BooleanField(default=False)

    class Meta:
        app_label = "game"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["pairing", "number"], name="deal_once")]

    def __str__(self) -> str:
        return str(self.match)


class EventAct(models.Model):
    """Something that an organiser did. The event's page lists these for all to see."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="acts")
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=12)
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "game"
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.kind
