from django.db import models

from game.models import Match


class SlowMatch(models.Model):
    """What a slow match keeps beside its moves. It changes in the same transaction as they do."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="slow")
    # The seat to move, so that lists need not replay each match.
    turn = models.PositiveSmallIntegerField()
    is_reminded = models.BooleanField(default=False)
    # How many steps each seat has been shown. The rest are played back when they come.
    steps_seen0 = models.PositiveIntegerField(default=1)
    steps_seen1 = models.PositiveIntegerField(default=1)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return str(self.match)
