from django.db import models
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Player
from campaign.quests.models.authored import Quest


class Suggestion(models.Model):
    """A position that a member thinks would make a quest. `position` has a quest's fields."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("a suggestion", "Waiting")
        ACCEPTED = "accepted", pgettext_lazy("a suggestion", "Accepted")
        DECLINED = "declined", pgettext_lazy("a suggestion", "Declined")

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", verbose_name="from")
    title = models.CharField(gettext_lazy("Title"), max_length=60)
    note = models.TextField(
        gettext_lazy("What makes it worth playing?"), max_length=600, blank=True
    )
    position = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    quest = models.ForeignKey(Quest, models.SET_NULL, null=True, related_name="+")
    sent_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "campaign"
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.title
