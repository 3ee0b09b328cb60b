import hashlib
import secrets
from datetime import datetime, timedelta

from django.core.validators import MinValueValidator, URLValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone


class Club(models.Model):
    """There is one row at most. With none, the site is plain Pazaak."""

    class SignUp(models.TextChoices):
        OPEN = "open", "Anyone may sign up"
        INVITATION = "invitation", "Only with an invitation"

    name = models.CharField(
        max_length=30, blank=True, help_text="Up to 30 letters, in place of Pazaak."
    )
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True, editable=False)
    welcome = models.TextField(max_length=400, blank=True, help_text="Shown on the home page.")
    announcement = models.CharField(
        max_length=200, blank=True, help_text="Shown at the top of every page but the table."
    )
    chat_url = models.URLField(
        "link to the club's chat", blank=True, validators=[URLValidator(["http", "https"])]
    )
    rules = models.TextField(
        max_length=20_000,
        blank=True,
        help_text="Plain text. It is linked from the foot of every page, and from sign-up.",
    )
    privacy = models.TextField("privacy page", max_length=20_000, blank=True, help_text="The same.")
    sign_up = models.CharField(
        max_length=10, choices=SignUp, default=SignUp.OPEN, help_text="Guests can play either way."
    )
    blocked_words = models.TextField(
        "words blocked in names",
        max_length=20_000,
        blank=True,
        help_text="One to a line. A new name may not contain one, even disguised with digits, "
        "dots or dashes. Put = before a word to block it only as a whole word.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "club settings"

    def __str__(self) -> str:
        return self.name or "The club"

    @classmethod
    def current(cls) -> "Club":
        return cls.objects.defer("logo", "blocked_words").order_by("pk").first() or cls()

    def set_logo(self, webp: bytes) -> None:
        self.logo, self.logo_digest = webp, hashlib.sha256(webp).hexdigest()[:16] if webp else ""

    @property
    def logo_url(self) -> str:
        return reverse("club_logo", args=[self.logo_digest]) if self.logo_digest else ""


def new_token() -> str:
    return secrets.token_urlsafe(12)


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    token = models.CharField(max_length=16, unique=True, default=new_token, editable=False)
    note = models.CharField(
        max_length=100, blank=True, help_text="Whom it is for. Only admins see it."
    )
    uses = models.PositiveSmallIntegerField(
        "sign-ups allowed", default=1, validators=[MinValueValidator(1)]
    )
    used = models.PositiveSmallIntegerField(default=0, editable=False)
    expires_at = models.DateTimeField("expires, in UTC", default=in_two_weeks)

    def __str__(self) -> str:
        return self.note or f"Invitation {self.pk}"

    @classmethod
    def still_open(cls, token: str) -> models.QuerySet["Invitation"]:
        return cls.objects.filter(
            token=token, used__lt=models.F("uses"), expires_at__gt=timezone.now()
        )
