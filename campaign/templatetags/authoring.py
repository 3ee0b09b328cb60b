from typing import Any

from django import template
from django.db.models import F, QuerySet
from django.urls import reverse

from campaign.quests.models import Quest, Suggestion, UnsolvedMedal
from campaign.translations.texts import FIELDS

register = template.Library()
LISTED = 5


@register.simple_tag
def unsolved_medals() -> QuerySet[UnsolvedMedal]:
    flags = UnsolvedMedal.objects.exclude(medal__quest__status=Quest.Status.RETIRED)
    return flags.select_related("medal__quest").order_by("medal__quest", "medal__rank")


@register.simple_tag
def latest_drafts() -> QuerySet[Quest]:
    return Quest.objects.filter(status=Quest.Status.DRAFT).order_by("-id")[:LISTED]


@register.simple_tag
def waiting_suggestions() -> QuerySet[Suggestion]:
    waiting = Suggestion.objects.filter(status=Suggestion.Status.WAITING)
    return waiting.select_related("player").order_by("id")[:LISTED]


@register.simple_tag
def latest_published() -> QuerySet[Quest]:
    return Quest.objects.on_offer().order_by(F("published_on").desc(nulls_last=True), "-id")[
        :LISTED
    ]


@register.simple_tag
def translation_page(row: Any) -> str:
    if type(row) not in FIELDS:
        return ""
    return reverse("admin:campaign_translation_of", args=[row._meta.model_name, row.pk])
