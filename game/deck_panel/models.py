from django.db import models

from accounts.models import Player


class NamedDeck(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=24)
    cards = models.CharField(max_length=80)

    class Meta:
        app_label = "game"
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_deck_a_name")]

    def __str__(self) -> str:
        return self.name
