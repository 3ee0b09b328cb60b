"""Quests as their authors write them."""

from datetime import UTC, date, timedelta
from functools import cached_property
from typing import Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models.functions import Coalesce, Greatest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.conditions import parse_conditions, write_conditions
from campaign.conditions.goals import Challenge, allows_auto_draw
from campaign.opponents.models import Opponent
from campaign.quests.setup import Setup, read_setup
from campaign.twists import fields as twist_fields
from campaign.twists.fields import TwistFields
from campaign.validation import Problems
from game.engine.cards import HAND_SIZE
from game.engine.errors import MalformedError
from game.engine.position import FRESH
from game.engine.rules import DEFAULT_RULES
from game.models import Computer
from game.rooms import room_choices
from game.shown import fingerprint
from game.storage.secrets import KeepsSecrets
from game.widgets import house_rules

MAX_CONDITIONS = 6
NEW_FOR = timedelta(days=14)
HAND_SIZE_HELP = "Dealt from the side deck, unless the hand is fixed."
BOARD_HELP = "In the order played. A hand card comes straight after a main card."


class Rank(models.IntegerChoices):
    COPPER = 1, gettext_lazy("Copper")
    BRONZE = 2, gettext_lazy("Bronze")
    SILVER = 3, gettext_lazy("Silver")
    GOLD = 4, gettext_lazy("Gold")
    CRYSTAL = 5, gettext_lazy("Crystal")


class Chapter(models.Model):
    title = models.CharField(max_length=60)
    slug = models.SlugField("id", unique=True, help_text="Names it in packs.")
    about = models.CharField(max_length=200, blank=True)
    medals_needed = models.PositiveSmallIntegerField(
        default=0,
        validators=[MaxValueValidator(10_000)],
        help_text="Medals that open it. Nobody is asked for more than they can still earn.",
    )
    medals_count = models.BooleanField(
        "its medals count",
        default=True,
        help_text="Toward opening other chapters, the leaderboard and rewards. Players keep them "
        "either way.",
    )
    order = models.PositiveIntegerField(default=0, db_index=True)

    class Meta:
        app_label = "campaign"
        ordering = ["order", "id"]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.slug = self.slug.lower()


def today() -> date:
    return timezone.now().astimezone(UTC).date()


class QuestQuerySet(models.QuerySet["Quest"]):
    def on_offer(self, day: date | None = None) -> Self:
        return self.filter(status=Quest.Status.PUBLISHED).exclude(released_on__gt=day or today())

    def fresh(self) -> Self:
        """Newest first."""
        dated = self.on_offer().alias(
            since=Greatest(
                Coalesce("released_on", "published_on"), Coalesce("published_on", "released_on")
            )
        )
        return dated.filter(since__gt=today() - NEW_FOR).order_by("-since", "-id")


class Quest(KeepsSecrets, TwistFields):
    class Status(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        RETIRED = "retired"

    FirstTurn = twist_fields.FirstTurn

    title = models.CharField(max_length=60)
    slug = models.SlugField("id", unique=True, help_text="Names it in its address and in packs.")
    story = models.TextField(max_length=600, help_text="A few sentences that set the scene.")
    opponent = models.ForeignKey(Opponent, models.PROTECT, related_name="+")
    room = models.CharField(max_length=20, choices=room_choices, blank=True)
    chapter = models.ForeignKey(
        Chapter,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="Without one, it is on the notice board, which is open to all.",
    )
    status = models.CharField(
        max_length=10,
        choices=Status,
        default=Status.DRAFT,
        help_text="Players see only published quests. Retiring one takes no medal away.",
    )
    order = models.PositiveIntegerField(default=0, db_index=True)
    byline = models.CharField("written by", max_length=80, blank=True)
    winning_text = models.CharField(
        "text for winning", max_length=300, blank=True, help_text="Shown with the result of a win."
    )
    released_on = models.DateField(
        "release date",
        null=True,
        blank=True,
        help_text="Even if it is published, it stays hidden until this day (UTC).",
    )
    published_on = models.DateField(null=True, editable=False)

    tiebreaker = models.CharField(
        max_length=10, choices=house_rules.choices("tiebreaker"), default="last"
    )
    flip = models.CharField(max_length=10, choices=house_rules.choices("flip"), default="own")
    starter = models.CharField(
        max_length=10, choices=house_rules.choices("starter"), default="random"
    )

    pool = models.CharField(
        "cards to choose from",
        max_length=600,
        blank=True,
        help_text="At least ten; add a card twice to offer two. Leave empty to offer all cards.",
    )
    deck = models.CharField(
        "fixed side deck", max_length=200, blank=True, help_text="Exactly ten cards, or none."
    )
    player_hand = models.CharField("player's fixed hand", max_length=80, blank=True)
    opponent_hand = models.CharField("opponent's fixed hand", max_length=80, blank=True)
    player_hand_size = models.PositiveSmallIntegerField(
        "cards in the player's hand",
        default=HAND_SIZE,
        validators=[MaxValueValidator(HAND_SIZE)],
        help_text=HAND_SIZE_HELP,
    )
    opponent_hand_size = models.PositiveSmallIntegerField(
        "cards in the opponent's hand",
        default=HAND_SIZE,
        validators=[MaxValueValidator(HAND_SIZE)],
        help_text=HAND_SIZE_HELP,
    )

    player_sets = models.PositiveSmallIntegerField("sets won by the player", default=0)
    opponent_sets = models.PositiveSmallIntegerField("sets won by the opponent", default=0)
    player_board = models.CharField(
        "player's board", max_length=120, blank=True, help_text=BOARD_HELP
    )
    opponent_board = models.CharField(
        "opponent's board", max_length=120, blank=True, help_text=BOARD_HELP
    )
    player_stood = models.BooleanField("the player has stood", default=False)
    opponent_stood = models.BooleanField("the opponent has stood", default=False)
    first_turn = models.CharField(
        "who draws first", max_length=10, choices=FirstTurn, default=FirstTurn.RANDOM
    )
    draws = models.CharField(
        "coming draws",
        max_length=900,
        blank=True,
        help_text="Main cards in the order dealt, to either player; then chance resumes. They make "
        "a puzzle, so the opponent's hand and who starts are the same on every attempt.",
    )

    shows_draws = models.BooleanField(
        "show the coming draws", default=False, help_text="So that the puzzle can be reasoned out."
    )
    hints = models.TextField(
        max_length=800,
        blank=True,
        help_text="For a puzzle: one on each line, the gentlest first. After the last, the "
        "computer shows one move at a time.",
    )

    objects = QuestQuerySet.as_manager()

    secret_names = ("draws", "opponent_hand", "setup", "hints")

    class Meta:
        app_label = "campaign"
        ordering = ["order", "id"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("quest", args=[self.slug])

    def clean(self) -> None:
        self.slug = self.slug.lower()
        problems = Problems(self)
        self.setup = read_setup(self, problems)
        self.hints = "\n".join(line.strip() for line in self.hints.splitlines() if line.strip())
        for name in ("shows_draws", "hints"):
            if getattr(self, name) and not self.draws:
                problems.add(name, "This is for a puzzle. Script some coming draws first.")
        problems.raise_any()

    @property
    def is_on_offer(self) -> bool:
        return self.status == self.Status.PUBLISHED and (self.released_on or date.min) <= today()

    @property
    def is_new(self) -> bool:
        return max(self.released_on or date.min, self.published_on or date.min) > today() - NEW_FOR

    @property
    def medals_count(self) -> bool:
        return self.chapter is None or self.chapter.medals_count

    @cached_property
    def setup(self) -> Setup:
        return read_setup(self, Problems(self))

    @property
    def computer(self) -> Computer:
        computer = self.opponent.computer
        return computer._replace(room=self.room or computer.room)

    @property
    def allows_auto_draw(self) -> bool:
        return allows_auto_draw(self.setup.script, [medal.challenge for medal in self.medals.all()])

    @property
    def play_mark(self) -> str:
        """Changes with whatever a player is told about the match before they start it."""
        setup, medals = self.setup, self.medals.all()
        told = (setup.rules, setup.position, setup.script.hands[0], setup.pool, setup.deck)
        asked = [medal.challenge.asked for medal in medals]
        twists = [setup.twists, setup.barred] if setup.has_twist else []
        return fingerprint(self.opponent_id, told, asked, *twists)

    @property
    def tags(self) -> list[str]:
        setup = self.setup
        kinds = [
            (_("Puzzle"), setup.script.draws),
            (_("Mid-match"), setup.position != FRESH and not setup.script.draws),
            (_("Limited cards"), setup.pool or setup.deck),
            (_("House rules"), setup.rules != DEFAULT_RULES and not setup.script.draws),
            (_("Twist"), setup.has_twist and not setup.script.draws),
        ]
        return [tag for tag, applies in kinds if applies]


class Medal(KeepsSecrets, models.Model):
    quest = models.ForeignKey(Quest, models.CASCADE, related_name="medals")
    rank = models.PositiveSmallIntegerField(choices=Rank, help_text="Copper is the easiest.")
    title = models.CharField(max_length=40)
    conditions = models.JSONField(
        default=list, blank=True, help_text="Every medal needs the win, and all of these."
    )
    # A match that earns it: a seed, the deck chosen, and every move. Never shown to players.
    solution = models.JSONField(null=True, blank=True, editable=False)

    secret_names = ("solution",)

    class Meta:
        app_label = "campaign"
        ordering = ["rank"]
        constraints = [models.UniqueConstraint(fields=["quest", "rank"], name="one_medal_a_rank")]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        try:
            conditions = parse_conditions(self.conditions or [])
        except MalformedError as error:
            raise ValidationError({"conditions": str(error)}) from error
        self.conditions = write_conditions(conditions)
        problems, bounds = Problems(self), self.quest.setup.bounds
        if len(conditions) > MAX_CONDITIONS:
            problems.add("conditions", f"A medal has at most {MAX_CONDITIONS} conditions.")
        for condition in conditions:
            if message := condition.problem(bounds):
                problems.add("conditions", message)
        problems.raise_any()

    @property
    def challenge(self) -> Challenge:
        return Challenge(self.rank, self.title, parse_conditions(self.conditions))


class CheckReport(models.Model):
    """The latest check of a quest. `rows` has a medal's id and its figures for each medal."""

    quest = models.OneToOneField(Quest, models.CASCADE, primary_key=True, related_name="+")
    revision = models.CharField(max_length=16)
    rows = models.JSONField()
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return f"Check of {self.quest}"


class UnsolvedMedal(models.Model):
    """After an upgrade changed how opponents play, no way to earn this medal was found."""

    medal = models.OneToOneField(Medal, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        app_label = "campaign"

    def __str__(self) -> str:
        return str(self.medal)
