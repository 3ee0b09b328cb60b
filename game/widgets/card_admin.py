"""Admin tables with a row for each card."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import SafeString

from game.engine.cards import CARDS, SIDE_DECK_SIZE
from game.widgets.admin_edits import ContentAdmin
from game.widgets.faces import card_html, explained


class PerCardAdmin(ContentAdmin):
    """A table with one row for each of the 23 cards, edited in place."""

    list_display_links = None
    actions = None

    @admin.display(description="Card")
    def picture(self, row: Any) -> SafeString:
        return card_html(CARDS[row.card])

    @admin.display(description="What it does")
    def effect(self, row: Any) -> str:
        return explained(CARDS[row.card])

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class EnoughCardsFormSet(forms.BaseModelFormSet[Any, Any]):
    def clean(self) -> None:
        if any(self.errors) or not self.forms:
            return
        edited = [form.instance for form in self.forms]
        rows = [*edited, *type(edited[0]).objects.exclude(pk__in=[row.pk for row in edited])]
        if sum(row.copies for row in rows if getattr(row, "level", 1) == 1) < SIDE_DECK_SIZE:
            raise forms.ValidationError("A new player needs at least ten cards for a side deck.")


class EnoughCardsAdmin(PerCardAdmin):
    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_formset(request, formset=EnoughCardsFormSet, **kwargs)
