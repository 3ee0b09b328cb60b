from adminsortable2.admin import SortableAdminMixin
from django import forms
from django.contrib import admin
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.opponents.models import Opponent, Picture
from campaign.opponents.portraits import MAX_UPLOAD_BYTES, checked_portrait
from game.engine.cards import SIDE_DECK_SIZE
from game.engine.errors import MalformedError
from game.widgets.admin_edits import ContentAdmin, EditForm
from game.widgets.faces import card_html
from game.widgets.pickers import CardPicker


class PortraitPicker(forms.RadioSelect):
    option_template_name = "widgets/portrait_option.html"


class OpponentForm(EditForm):
    upload = forms.FileField(
        label="Or upload one",
        required=False,
        help_text="PNG, JPEG, WebP or GIF, up to 4 MB. It is cropped to a square.",
    )
    drop_upload = forms.BooleanField(label="Stop using the uploaded one", required=False)

    class Meta:
        widgets = {
            "deck": CardPicker(slots=SIDE_DECK_SIZE),
            "portrait": PortraitPicker(attrs={"class": "portrait-picker"}),
            "about": forms.Textarea(attrs={"rows": 2}),
        }

    def clean_upload(self) -> bytes | None:
        file = self.cleaned_data["upload"]
        try:
            return checked_portrait(file.read(MAX_UPLOAD_BYTES + 1)) if file else None
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error

    def save(self, commit: bool = True) -> Opponent:
        if self.cleaned_data["upload"]:
            self.instance.picture = Picture.keep(self.cleaned_data["upload"])
        elif self.cleaned_data["drop_upload"] or "portrait" in self.changed_data:
            self.instance.picture = None
        opponent: Opponent = super().save(commit)
        return opponent


@admin.register(Opponent)
class OpponentAdmin(SortableAdminMixin, ContentAdmin):
    form = OpponentForm
    list_display = ["who", "world", "side_deck", "skill", "purse", "stakes", "in_campaign"]
    list_display_links = ["who"]
    list_filter = ["in_campaign"]
    search_fields = ["name", "world"]
    readonly_fields = ["who"]
    prepopulated_fields = {"slug": ["name"]}
    fieldsets = [
        (None, {"fields": ["name", "slug", "world", "place", "about"]}),
        ("Portrait", {"fields": ["who", "portrait", "upload", "drop_upload"]}),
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
