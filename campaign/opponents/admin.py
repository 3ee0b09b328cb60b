from adminsortable2.admin import SortableAdminMixin
from django import forms
from django.contrib import admin
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.opponents.models import Opponent
from game.engine.cards import SIDE_DECK_SIZE
from game.faces import card_html
from game.pickers import CardPicker


class PortraitPicker(forms.RadioSelect):
    option_template_name = "widgets/portrait_option.html"


class OpponentForm(forms.ModelForm[Opponent]):
    class Meta:
        widgets = {
            "deck": CardPicker(slots=SIDE_DECK_SIZE),
            "portrait": PortraitPicker(attrs={"class": "portrait-picker"}),
            "about": forms.Textarea(attrs={"rows": 2}),
        }


@admin.register(Opponent)
class OpponentAdmin(SortableAdminMixin, admin.ModelAdmin[Opponent]):
    form = OpponentForm
    list_display = ["who", "world", "side_deck", "skill", "purse", "stakes", "in_campaign"]
    list_display_links = ["who"]
    list_filter = ["in_campaign"]
    search_fields = ["name", "world"]
    prepopulated_fields = {"slug": ["name"]}
    fieldsets = [
        (None, {"fields": ["name", "slug", "world", "place", "about", "portrait"]}),
        ("How they play", {"fields": ["deck", "skill", "temperament"]}),
        ("What they say", {"fields": ["greeting", "winning", "losing", "broke"]}),
        ("In the campaign", {"fields": ["in_campaign", "purse", "min_stake", "max_stake"]}),
    ]

    @admin.display(description="Opponent")
    def who(self, opponent: Opponent) -> SafeString:
        portrait = opponent.computer.portrait_url
        return format_html('<img class="thumb" src="{}" alt=""> {}', portrait, opponent.name)

    @admin.display(description="Side deck")
    def side_deck(self, opponent: Opponent) -> SafeString:
        cards = format_html_join("", "{}", ((card_html(card),) for card in opponent.cards))
        return format_html('<span class="card-row">{}</span>', cards)

    @admin.display(description="Stakes")
    def stakes(self, opponent: Opponent) -> str:
        return f"{opponent.min_stake:,} to {opponent.max_stake:,}"
