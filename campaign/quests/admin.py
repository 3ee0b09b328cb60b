from typing import Any

from adminsortable2.admin import SortableAdminMixin
from django import forms
from django.contrib import admin

from campaign.quests.models import Medal, Quest, Rank
from campaign.quests.widgets import BOARD_CARDS, DRAW_CARDS, ConditionsField
from game.engine.cards import HAND_SIZE, SIDE_DECK_SIZE
from game.engine.rules import BOARD_SLOTS
from game.pickers import CardPicker


class MedalForm(forms.ModelForm[Medal]):
    conditions = ConditionsField(
        required=False, help_text=Medal._meta.get_field("conditions").help_text
    )


class MedalFormSet(forms.BaseInlineFormSet[Medal, Quest, forms.ModelForm[Medal]]):
    def clean(self) -> None:
        kept = [
            f for f in self.forms if (f.instance.pk or f.has_changed()) and not f["DELETE"].data
        ]
        if not 1 <= len(kept) <= len(Rank):
            raise forms.ValidationError(
                f"A quest has one to five medals, and this has {len(kept)}."
            )
        super().clean()

    def get_unique_error_message(self, unique_check: Any) -> str:
        return "Two medals have the same rank. Give each its own."


class MedalInline(admin.StackedInline[Medal, Quest]):
    model = Medal
    form = MedalForm
    formset = MedalFormSet
    fields = [("rank", "title"), "conditions"]
    extra = 0
    min_num = 1
    max_num = len(Rank)


class QuestForm(forms.ModelForm[Quest]):
    class Meta:
        widgets = {
            "story": forms.Textarea(attrs={"rows": 3}),
            "pool": CardPicker(),
            "deck": CardPicker(slots=SIDE_DECK_SIZE),
            "player_hand": CardPicker(slots=HAND_SIZE),
            "opponent_hand": CardPicker(slots=HAND_SIZE),
            "player_board": CardPicker(BOARD_CARDS, BOARD_SLOTS),
            "opponent_board": CardPicker(BOARD_CARDS, BOARD_SLOTS),
            "draws": CardPicker(DRAW_CARDS),
        }


@admin.register(Quest)
class QuestAdmin(SortableAdminMixin, admin.ModelAdmin[Quest]):
    form = QuestForm
    inlines = [MedalInline]
    list_display = ["title", "status", "opponent"]
    list_filter = ["status"]
    search_fields = ["title"]
    prepopulated_fields = {"slug": ["title"]}
    fieldsets = [
        (None, {"fields": ["title", "slug", "story", "opponent", "status"]}),
        ("House rules", {"fields": ["tiebreaker", "flip", "starter"]}),
        (
            "Cards",
            {
                "fields": [
                    "pool",
                    "deck",
                    "player_hand",
                    "opponent_hand",
                    ("player_hand_size", "opponent_hand_size"),
                ]
            },
        ),
        (
            "Starting position",
            {
                "fields": [
                    ("player_sets", "opponent_sets"),
                    "player_board",
                    "opponent_board",
                    ("player_stood", "opponent_stood"),
                    "first_turn",
                    "draws",
                ]
            },
        ),
    ]
