from django.db import models

from game.models import Match


class Review(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    analysis = models.JSONField()
    # What worked it out. A review of any other version is made again.
    version = models.CharField(max_length=24, default="")

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Review of match {self.match_id}"
