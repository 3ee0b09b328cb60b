from django.db import models

from accounts.models import Player


class Streak(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    wins = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.player}: {self.wins}"
