from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from campaign.journey.models import Stage
from campaign.journey.roster import FOLLOWED, follow_the_roster
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent, opponents_updated


@receiver([post_save, opponents_updated], sender=Opponent)
def pass_changes_on_to_the_circuit(**kwargs: Any) -> None:
    if not kwargs.get("raw") and FOLLOWED & kwargs.get("fields", FOLLOWED):
        follow_the_roster()


@receiver(pre_delete, sender=Stage)
def let_the_other_choice_take_its_place(instance: Stage, **kwargs: Any) -> None:
    """Otherwise it would become a choice beside the stage before."""
    if partner := Ways(Stage.objects.filter(storyline=instance.storyline_id)).partner_of(instance):
        Stage.objects.filter(pk=partner.pk).update(kind=Stage.Kind.NEXT)
