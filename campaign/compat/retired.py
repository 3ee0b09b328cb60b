"""What the first release offered and the site itself no longer uses."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.conditions import counted
from campaign.content import pack_pages
from campaign.quests.admin import QuestAdmin
from campaign.quests.models import Quest
from game import features

urlpatterns = features.url_patterns("campaign.")
CONTENT = tuple(
    str(model._meta.model_name)
    for feature in features.features()
    for model in feature.authors_may_edit
)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or counted(number, "time")


def export(admin: QuestAdmin, request: HttpRequest, quests: QuerySet[Quest]) -> HttpResponse:
    return pack_pages.export(request, quests)
