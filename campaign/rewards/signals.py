from typing import Any

from django.db.models import Q
from django.db.models.signals import post_delete, pre_save
from django.dispatch import receiver

from accounts.models import Player
from campaign.conditions.goals import medals_earned
from campaign.rewards import earning
from campaign.rewards.models import Kind, Reward
from game.models import Match


@receiver(medals_earned)
def grant_rewards(player_id: int, match: Match, **kwargs: Any) -> None:
    earning.grant(player_id, match)


@receiver(pre_save, sender=Reward)
def carry_its_holders_over(instance: Reward, **kwargs: Any) -> None:
    if stored := Reward.objects.filter(pk=instance.pk).first() if instance.pk else None:
        earning.keep_for_its_holders(stored)
        if stored.kind == Kind.TITLE and stored.name != instance.name:
            Player.objects.filter(title=stored.name).update(title=instance.name)


@receiver(post_delete, sender=Reward)
def take_it_off_everyone(instance: Reward, **kwargs: Any) -> None:
    earning.put_away(instance.kind, Q(**{instance.kind: instance.value}))
