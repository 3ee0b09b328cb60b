import secrets
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower
from django.templatetags.static import static
from django.utils import timezone
from django.utils.translation import pgettext_lazy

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


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        """Signing in ignores case, so `createsuperuser` must too when it looks for a clash."""
        return self.get(username__iexact=username)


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

    speed_choices = Speed.choices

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
            models.Index(fields=["id"], condition=models.Q(is_active=False), name="banned_players"),
        ]

    @property
    def portrait_url(self) -> str:
        return static(f"portraits/{self.portrait}.svg")

    def lock(self) -> None:
        """Hold this player's row until the transaction ends, so their requests take turns."""
        Player.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()


class Submission(models.Model):
    """A form that a browser has just sent, and its answer. `pazaak_site.repeats` explains."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    sent_at = models.DateTimeField(db_index=True)
    receipt_before = models.CharField(max_length=16)
    receipt = models.CharField(max_length=16)
    answer = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.fingerprint
