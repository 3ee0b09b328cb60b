from django.db import models
from django.urls import reverse

from accounts.models import Player
from game.models import Match, new_code


class Dare(models.Model):
    """It has a code of its own, because the match's would open its replay, and so its cards."""

    code = models.CharField(max_length=12, unique=True, default=new_code)
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    accuracy = models.FloatField(null=True)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Dare {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("dare", args=[self.code])


class DareEntry(models.Model):
    dare = models.ForeignKey(Dare, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    match = models.OneToOneField(Match, models.CASCADE, related_name="dare_entry")
    accuracy = models.FloatField(null=True)

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["dare", "player"], name="one_try_at_a_dare")]

    def __str__(self) -> str:
        return f"{self.player} at {self.dare}"
