from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from game import matches
from game.models import Match


@receiver(pre_delete, sender=Player)
def leave_every_match(instance: Player, **kwargs: Any) -> None:
    """A match that was theirs alone goes with its player. A person waiting for them wins."""
    for match in Match.objects.unfinished(instance).between_people():
        matches.resign(match, match.seat_of(instance) or 0)
    alone = Q(computer__isnull=False) | Q(seat_names__isnull=False)
    Match.objects.filter(alone, player0=instance).delete()
