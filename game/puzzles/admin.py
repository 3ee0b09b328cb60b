from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html_join

from game.bots.puzzles.found import read_position
from game.bots.simulation import movers_view
from game.engine.cards import write_cards
from game.practice.coach import coach
from game.puzzles.models import Puzzle, PuzzleFlag
from game.widgets.admin_edits import ContentAdmin


class Flags(admin.TabularInline[PuzzleFlag, Puzzle]):
    model = PuzzleFlag
    fields = readonly_fields = ("player", "note", "at")
    extra = max_num = 0


@admin.register(Puzzle)
class PuzzleAdmin(ContentAdmin):
    """A puzzle is retired and never deleted, or the next start would bring a shipped one back."""

    list_display = ["code", "theme", "whole_rating", "attempts", "solved", "flagged", "is_retired"]
    list_filter = [("flags", admin.EmptyFieldListFilter), "is_retired", "theme"]
    search_fields = ["=code"]
    readonly_fields = [
        "situation",
        "answers",
        "theme",
        "proof",
        "whole_rating",
        "attempts",
        "solved",
    ]
    fields = [*readonly_fields, "is_retired"]
    inlines = [Flags]
    actions = ["retire", "bring_back"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Puzzle]:
        flags = PuzzleFlag.objects.filter(puzzle=OuterRef("pk")).values("puzzle")
        puzzles: QuerySet[Puzzle] = super().get_queryset(request)
        return puzzles.annotate(flagged=Subquery(flags.annotate(n=Count("id")).values("n")))

    def save_model(self, request: HttpRequest, obj: Puzzle, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_retired"])

    @admin.display(description="Flags", ordering="flagged")
    def flagged(self, puzzle: Any) -> int:
        return puzzle.flagged or 0

    @admin.display(description="Rating", ordering="rating")
    def whole_rating(self, puzzle: Puzzle) -> int:
        return round(puzzle.rating)

    @admin.display(description="Position")
    def situation(self, puzzle: Puzzle) -> str:
        view = movers_view(read_position(puzzle.position))
        coaching, sets = coach(view), view.sets_won
        lines = [
            f"{coaching.totals} Sets: {sets[view.seat]} to {sets[view.other]}.",
            f"Hand: {write_cards(view.hand) or 'empty'}.",
            *(f"{words}: {chance:.1f}%" for _move, words, chance in coaching.options),
        ]
        return format_html_join("", "<div>{}</div>", ((line,) for line in lines))

    @admin.action(description="Retire the selected puzzles", permissions=["change"])
    def retire(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        self.message_user(request, f"Puzzles retired: {puzzles.update(is_retired=True)}.")

    @admin.action(description="Bring the selected puzzles back", permissions=["change"])
    def bring_back(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> None:
        self.message_user(request, f"Puzzles brought back: {puzzles.update(is_retired=False)}.")
