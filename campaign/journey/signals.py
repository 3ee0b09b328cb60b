from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from campaign.journey.roster import FOLLOWED, follow_the_roster
from campaign.opponents.models import Opponent, opponents_updated


@receiver([post_save, opponents_updated], sender=Opponent)
def pass_changes_on_to_the_circuit(**kwargs: Any) -> None:
    if not kwargs.get("raw") and FOLLOWED & kwargs.get("fields", FOLLOWED):
        follow_the_roster()
