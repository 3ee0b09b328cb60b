"""Adds packs and checks to the modes' admins. They know the modes, which do not know them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.balance import pages as check_pages
from campaign.content import pack_pages
from campaign.journey.admin import StorylineAdmin
from campaign.journey.models import Storyline
from campaign.quests.admin import QuestAdmin
from campaign.quests.models import Quest

admin.site.unregister([Quest, Storyline])


@admin.register(Quest)
class QuestAdminWithPacks(QuestAdmin):
    actions = [*QuestAdmin.actions, "export"]

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return super().tools() | {
            "import": ("import/", pack_pages.import_page),
            "export": ("export/", pack_pages.export_all),
        }

    @admin.action(description="Export as a pack", permissions=["change"])
    def export(self, request: HttpRequest, quests: QuerySet[Quest]) -> HttpResponse:
        return pack_pages.export(request, quests)


@admin.register(Storyline)
class StorylineAdminWithPacks(StorylineAdmin):
    actions = [*StorylineAdmin.actions, "export"]

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return super().tools() | {
            "check": ("<int:number>/check/", check_pages.check),
            "import": ("import/", partial(pack_pages.import_page, listed="storyline")),
            "export": ("export/", pack_pages.export_every_campaign),
        }

    @admin.action(description="Export as a pack", permissions=["change"])
    def export(self, request: HttpRequest, storylines: QuerySet[Storyline]) -> HttpResponse:
        return pack_pages.export_campaigns(request, storylines)
