from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_POST

from accounts.players import ensure_player
from campaign.quests import from_position
from campaign.quests.models import Quest, Suggestion
from game.views.refusals import refusals_go_to
from game.widgets.admin_edits import ContentAdmin


@require_POST
@refusals_go_to("admin:campaign_suggestion_changelist")
def answer(request: HttpRequest, number: int) -> HttpResponse:
    author, accept = ensure_player(request), "accept" in request.POST
    if accept and not author.has_perm("campaign.add_quest"):
        raise PermissionDenied
    idea = from_position.answer(number, author, accept=accept)
    if idea is None:
        messages.warning(request, "That suggestion has been deleted.")
    elif accept != (idea.status == Suggestion.Status.ACCEPTED):
        messages.warning(request, f"“{idea}” had already been {idea.status}.")
    else:
        messages.success(request, f"“{idea}” is {idea.status}.")
    if idea and idea.quest_id and accept:
        return redirect("admin:campaign_quest_change", idea.quest_id)
    return redirect("admin:campaign_suggestion_changelist")


@admin.register(Suggestion)
class SuggestionAdmin(ContentAdmin):
    change_form_template = "admin/campaign/quest/suggestion.html"
    list_display = ["title", "player", "status", "sent_at"]
    list_filter = ["status"]
    fields = readonly_fields = ("player", "sent_at", "note", "table", "status", "quest")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return {"answer": ("<int:number>/answer/", answer)}

    @admin.display(description="Position")
    def table(self, idea: Suggestion) -> str:
        quest = Quest(**{name: idea.position[name] for name in from_position.FIELDS})
        drawn = render_to_string("campaign/quests/position.html", {"setup": quest.setup})
        return mark_safe(drawn)
