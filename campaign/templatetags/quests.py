from django import template

from campaign.quests.models import Quest

register = template.Library()


@register.simple_tag
def newest_quest() -> str:
    return Quest.objects.fresh().values_list("title", flat=True).first() or ""
