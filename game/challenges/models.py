from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from game.live.models import LiveTable, TableTerms
from game.models import new_code


class Offer(TableTerms):
    """A challenge. With no receiver it is open to anyone, and waits until it is taken.

    Its terms never change, so whoever accepts it gets what they were shown.
    """

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    code = models.CharField(max_length=12, unique=True, default=new_code)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    made_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    answered_at = models.DateTimeField(null=True)
    table = models.ForeignKey(LiveTable, models.SET_NULL, null=True, related_name="+")

    class Meta:
        app_label = "game"
        indexes = [
            models.Index(
                fields=["made_at"], condition=Q(status="waiting", receiver=None), name="open_offers"
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("challenge_page", args=[self.code])

    @property
    def can_be_ranked(self) -> bool:
        return self.is_ranked_between(self.sender, self.receiver)

    @property
    def is_waiting(self) -> bool:
        has_expired = self.expires_at is not None and self.expires_at <= timezone.now()
        return self.status == self.Status.WAITING and not has_expired
