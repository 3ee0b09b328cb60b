from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Player
from game.models import Match

PERMISSION = "moderation.moderate"


class Report(models.Model):
    class Kind(models.TextChoices):
        NAME = "name", gettext_lazy("Their name")
        CONDUCT = "conduct", gettext_lazy("How they behave")
        CHEATING = "cheating", gettext_lazy("Cheating")

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    subject = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # They may change it before a moderator looks.
    name_then = models.CharField(max_length=150)
    kind = models.CharField(max_length=10, choices=Kind)
    note = models.TextField(max_length=1000, blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()
        permissions = [("moderate", "Can moderate players")]

    def __str__(self) -> str:
        return f"{self.subject}: {self.kind}"


class Sanction(models.Model):
    """A line of the moderators' log. It is never deleted: undoing it is noted on it."""

    class Kind(models.TextChoices):
        RENAME = "rename", gettext_lazy("Rename")
        MUTE = "mute", pgettext_lazy("a moderator’s act", "Mute")
        SUSPEND = "suspend", gettext_lazy("Suspend")
        BAN = "ban", gettext_lazy("Ban")
        OFF_BOARDS = "off boards", gettext_lazy("Take off the leaderboards")
        DISMISS = "dismiss", gettext_lazy("Close the reports, and do nothing")

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    moderator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    reason = models.CharField(max_length=300)
    old_name = models.CharField(max_length=150, blank=True)
    new_name = models.CharField(max_length=150, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True)
    # Set once a suspension that has run out has been lifted.
    has_lapsed = models.BooleanField(default=False)
    undone_at = models.DateTimeField(null=True)
    undone_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = ()
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind}"

    @property
    def is_in_force(self) -> bool:
        return self.undone_at is None and (self.until is None or self.until > timezone.now())
