from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.safestring import SafeString

from game.engine.cards import CARDS, SIDE_DECK_SIZE
from game.faces import card_html, explained
from game.models import CardSetting


class PerCardAdmin(admin.ModelAdmin[Any]):
    """A table with one row for each of the 23 cards, edited in place."""

    list_display_links = None
    actions = None

    @admin.display(description="Card")
    def picture(self, row: Any) -> SafeString:
        return card_html(CARDS[row.card])

    @admin.display(description="What it does")
    def effect(self, row: Any) -> str:
        return explained(CARDS[row.card])

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class EnoughCardsFormSet(forms.BaseModelFormSet[CardSetting, forms.ModelForm[CardSetting]]):
    def clean(self) -> None:
        if any(self.errors):
            return
        edited = [form.instance for form in self.forms]
        rows = [*edited, *CardSetting.objects.exclude(pk__in=[row.pk for row in edited])]
        if sum(row.copies for row in rows) < SIDE_DECK_SIZE:
            raise forms.ValidationError("Players need at least ten cards to make a side deck.")


@admin.register(CardSetting)
class CardSettingAdmin(PerCardAdmin):
    list_display = ["picture", "effect", "copies"]
    list_editable = ["copies"]

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_formset(request, formset=EnoughCardsFormSet, **kwargs)
