from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import Player
from accounts.paging import CappedPaginator
from game.models import CardSetting, Match
from game.widgets.card_admin import EnoughCardsAdmin


@admin.register(CardSetting)
class CardSettingAdmin(EnoughCardsAdmin):
    list_display = ["picture", "effect", "copies"]
    list_editable = ["copies"]


@admin.register(Match)
class MatchAdmin(admin.ModelAdmin[Match]):
    """Read-only, and without the deal: even an admin must not see an unfinished match's seed."""

    list_display = ["started_at", "title", "first_player", "against", "stake", "result"]
    list_display_links = None
    list_select_related = ["player0", "player1"]
    fields = ["title"]
    search_fields = ["code__exact"]
    search_help_text = "A player's whole name, or the code in a match's address."
    sortable_by = []
    paginator = CappedPaginator
    show_full_result_count = False

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        name = search_term.strip()
        if name and (player := Player.objects.filter(username__iexact=name).first()):
            return queryset.of(player), False
        return super().get_search_results(request, queryset, search_term)

    @admin.display(description="Player")
    def first_player(self, match: Match) -> str:
        return match.names[0]

    def against(self, match: Match) -> str:
        return match.names[1]

    def result(self, match: Match) -> str:
        if match.winner is None:
            return "Under way"
        address = reverse("replay", args=[match.code])
        won = f"{match.names[match.winner]} won"
        return format_html('<a href="{}">{}</a>', address, won) if match.is_public else won

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False
