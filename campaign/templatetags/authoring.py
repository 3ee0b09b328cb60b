from django import template
from django.db.models import F, QuerySet

from campaign.quests.models import Quest, Suggestion, UnsolvedMedal
from campaign.translations.texts import page_of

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


register.simple_tag(page_of, name="translation_page")
