from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from game import matches
from game.models import Match


@receiver(pre_delete, sender=Player)
def leave_every_match(instance: Player, **kwargs: Any) -> None:
    """A match against the computer goes with its player. A person waiting for them wins."""
    for match in Match.objects.unfinished(instance).filter(computer__isnull=True):
        matches.resign(match, match.seat_of(instance) or 0)
    Match.objects.filter(player0=instance, computer__isnull=False).delete()
