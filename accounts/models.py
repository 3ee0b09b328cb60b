import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.templatetags.static import static
from django.utils import timezone

PORTRAITS = [f"player-{number}" for number in range(1, 7)]


def any_portrait() -> str:
    return secrets.choice(PORTRAITS)


class Speed(models.TextChoices):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"
    INSTANT = "instant"


class Player(AbstractUser):
    """A member or a guest. Signing up turns a guest's own row into a member, progress and all."""

    is_guest = models.BooleanField(default=False, editable=False)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)
    portrait = models.CharField(
        max_length=20, choices=[(name, name) for name in PORTRAITS], default=any_portrait
    )
    auto_stand = models.BooleanField(default=True)
    sound = models.BooleanField(default=True)
    speed = models.CharField(max_length=10, choices=Speed, default=Speed.NORMAL)

    speed_choices = Speed.choices

    class Meta:
        indexes = [models.Index(fields=["is_guest", "last_seen"])]

    @property
    def portrait_url(self) -> str:
        return static(f"portraits/{self.portrait}.svg")

    def lock(self) -> None:
        """Hold this player's row until the transaction ends, so their requests take turns."""
        Player.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()
