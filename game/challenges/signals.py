from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Notice, Player
from accounts.relations import blocked
from game.challenges import actions, news


@receiver(blocked)
def end_their_challenges(player: Player, other: Player, **kwargs: Any) -> None:
    for offer in actions.between(player, other):
        if offer.sender_id == player.pk:
            actions.withdraw(offer)
        else:
            actions.decline(offer)
    Notice.objects.filter(player=player, other=other, kind__in=news.KINDS).delete()


@receiver(pre_delete, sender=Player)
def take_back_their_challenges(instance: Player, **kwargs: Any) -> None:
    Notice.objects.filter(other=instance, kind__in=news.KINDS).delete()
