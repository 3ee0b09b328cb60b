from django import template
from django.db.models import QuerySet

from campaign.quests.models import Quest, UnsolvedMedal

register = template.Library()


@register.simple_tag
def unsolved_medals() -> QuerySet[UnsolvedMedal]:
    flags = UnsolvedMedal.objects.exclude(medal__quest__status=Quest.Status.RETIRED)
    return flags.select_related("medal__quest").order_by("medal__quest", "medal__rank")
