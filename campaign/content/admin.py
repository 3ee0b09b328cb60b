"""Adds packs to the quests' admin. Packs know the quests, and the quests do not know them."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.content import pack_pages
from campaign.quests.admin import QuestAdmin
from campaign.quests.models import Quest

admin.site.unregister(Quest)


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
