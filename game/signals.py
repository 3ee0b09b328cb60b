from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from game.models import Match


@receiver(pre_delete, sender=Player)
def forget_solo_matches(instance: Player, **kwargs: Any) -> None:
    """A match against the computer is nobody else's, so it goes with its player."""
    Match.objects.filter(player0=instance, computer__isnull=False).delete()
