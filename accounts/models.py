import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

PORTRAITS = [f"player-{number}" for number in range(1, 7)]
EARNED_PORTRAITS = [
    f"hero-{name}"
    for name in ("pilot", "mechanic", "scout", "droid", "hunter", "noble", "mystic", "champion")
]


def any_portrait() -> str:
    return secrets.choice(PORTRAITS)


class Speed(models.TextChoices):
    RELAXED = "relaxed", pgettext_lazy("speed", "Relaxed")
    NORMAL = "normal", pgettext_lazy("speed", "Normal")
    QUICK = "quick", pgettext_lazy("speed", "Quick")
    INSTANT = "instant", pgettext_lazy("speed", "Instant")


class Challengers(models.TextChoices):
    ANYONE = "anyone", gettext_lazy("Anyone, guests too")
    MEMBERS = "members", gettext_lazy("Any member")
    FOLLOWED = "followed", gettext_lazy("Only players whom I follow")
    NOBODY = "nobody", gettext_lazy("Nobody")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        """Signing in ignores case, so `createsuperuser` must too when it looks for a clash."""
        return self.get(username__iexact=username)

    def members(self) -> models.QuerySet["Player"]:
        return self.filter(is_guest=False, is_active=True)


class Player(AbstractUser):
    """A member or a guest. Signing up turns a guest's own row into a member, progress and all."""

    is_guest = models.BooleanField(default=False, editable=False)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)
    portrait = models.CharField(
        max_length=20,
        choices=[(name, name) for name in (*PORTRAITS, *EARNED_PORTRAITS)],
        default=any_portrait,
    )
    # The rewards in use. Other players see them, and they never affect play.
    card_back = models.CharField(max_length=20, blank=True, editable=False)
    felt = models.CharField(max_length=20, blank=True, editable=False)
    title = models.CharField(max_length=24, blank=True, editable=False)
    auto_stand = models.BooleanField(default=True)
    # Not set for those who played before it existed, until they have answered the offer.
    auto_draw = models.BooleanField(default=True, null=True)
    table_talk = models.BooleanField(default=True)
    sound = models.BooleanField(default=True)
    ambience = models.BooleanField(default=False)
    speed = models.CharField(max_length=10, choices=Speed, default=Speed.NORMAL)
    is_private = models.BooleanField(default=False, editable=False)
    # Off for those who played before there were profiles, until they choose otherwise.
    shows_history = models.BooleanField(default=True, editable=False)
    # Set by moderators.
    muted_until = models.DateTimeField(null=True, editable=False)
    is_off_boards = models.BooleanField(default=False, editable=False)
    challengers = models.CharField(max_length=10, choices=Challengers, default=Challengers.MEMBERS)

    speed_choices, challenger_choices = Speed.choices, Challengers.choices

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message="Someone has that name, perhaps with other capitals.",
            )
        ]
        indexes = [
            models.Index(fields=["is_guest", "last_seen"]),
            models.Index(
                fields=["last_seen"], condition=models.Q(is_guest=False), name="members_last_seen"
            ),
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="banned_players"),
            models.Index(fields=["id"], condition=models.Q(is_off_boards=True), name="off_boards"),
        ]

    @property
    def portrait_url(self) -> str:
        return static(f"portraits/{self.portrait}.svg")

    @property
    def profile_url(self) -> str:
        """Empty for a guest or a banned member, who have no profile."""
        return (
            "" if self.is_guest or not self.is_active else reverse("player", args=[self.username])
        )

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    def lock(self) -> None:
        """Hold this player's row until the transaction ends, so their requests take turns."""
        Player.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()


class Follow(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="follow_once")]

    def __str__(self) -> str:
        return f"{self.player} follows {self.other}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="block_once")]

    def __str__(self) -> str:
        return f"{self.player} blocks {self.other}"


class Notice(models.Model):
    """A line of a player's inbox. It holds facts, which the feature that owns its kind words."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    # The code of a match or a challenge. Later news of it takes the place of the earlier.
    subject = models.CharField(max_length=40)
    kind = models.CharField(max_length=20)
    other = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    facts = models.JSONField(default=dict)
    posted_at = models.DateTimeField(default=timezone.now)
    # Until then it also shows at the top of every page.
    calls_until = models.DateTimeField(null=True)
    is_seen = models.BooleanField(default=False)
    is_mailed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "subject"], name="one_notice_a_subject")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"

    @property
    def is_calling(self) -> bool:
        return self.calls_until is not None and self.calls_until > timezone.now()

    @property
    def mark(self) -> str:
        """Tells this news from later news of the same subject."""
        return f"{self.pk}.{self.posted_at.timestamp():.6f}"


class Submission(models.Model):
    """A form that a browser has just sent, and its answer. `pazaak_site.repeats` explains."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    sent_at = models.DateTimeField(db_index=True)
    receipt_before = models.CharField(max_length=16)
    receipt = models.CharField(max_length=16)
    answer = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.fingerprint
