"""Keeps the leaderboard true when an author changes which medals count."""

from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver

from campaign.quests.models import Award, Chapter, MedalCount, Quest


@receiver(pre_save, sender=Chapter)
@receiver(pre_save, sender=Quest)
def note_whether_it_counted(sender: Any, instance: Chapter | Quest, **kwargs: Any) -> None:
    stored = sender.objects.filter(pk=instance.pk).first() if instance.pk else None
    vars(instance)["needs_recount"] = stored and stored.medals_count != instance.medals_count


@receiver(post_save, sender=Chapter)
@receiver(post_save, sender=Quest)
def recount_if_that_changed(sender: Any, instance: Chapter | Quest, **kwargs: Any) -> None:
    if vars(instance).pop("needs_recount", False):
        recount(
            Award.objects.filter(**{"quest" if sender is Quest else "quest__chapter": instance})
        )


def recount(awards: QuerySet[Award]) -> None:
    """For everyone who holds one of these."""
    holders = awards.values_list("player", flat=True).distinct()
    rows = [MedalCount(player_id=player) for player in holders]
    MedalCount.objects.bulk_create(rows, ignore_conflicts=True, batch_size=500)
    own = Award.objects.counted().filter(player=OuterRef("player")).values("player")
    count = Subquery(own.annotate(count=Count("id")).values("count"))
    MedalCount.objects.filter(player__in=holders).update(medals=Coalesce(count, 0))
    MedalCount.objects.filter(medals=0).delete()
