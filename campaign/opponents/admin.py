from typing import Any

from adminsortable2.admin import SortableAdminMixin
from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.opponents.lines import LONGEST_LINE, in_order, tidy_lines
from campaign.opponents.models import Opponent
from campaign.opponents.uploads import PictureForm
from game.engine.cards import SIDE_DECK_SIZE
from game.engine.errors import MalformedError
from game.talk.occasions import OCCASIONS
from game.widgets.admin_edits import ContentAdmin
from game.widgets.faces import card_html
from game.widgets.pickers import CardPicker, RoomPicker


class PortraitPicker(forms.RadioSelect):
    option_template_name = "widgets/portrait_option.html"


class LinesField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 2, "cols": 70})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        try:
            return tidy_lines(super().clean(value).splitlines())
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error

    def has_changed(self, initial: Any, data: Any) -> bool:
        return list(initial or []) != (data or "").splitlines()


LINE_FIELDS = {
    f"lines_{name}": LinesField(label=occasion.when, required=False)
    for name, occasion in OCCASIONS.items()
}
LINES_HELP = (
    f"One on each line, of up to {LONGEST_LINE} characters. A player hears each line once before "
    "any comes again. Where you write none, they use lines that suit their temperament."
)
WithLines: Any = type("WithLines", (PictureForm,), dict(LINE_FIELDS))


class OpponentForm(WithLines):
    class Meta:
        widgets = {
            "deck": CardPicker(slots=SIDE_DECK_SIZE),
            "portrait": PortraitPicker(attrs={"class": "portrait-picker"}),
            "about": forms.Textarea(attrs={"rows": 2}),
            "room": RoomPicker("As their world"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= {f"lines_{name}": lines for name, lines in self.instance.lines.items()}

    def save(self, commit: bool = True) -> Opponent:
        # A form from before there were lines has no box for them, and leaves them alone.
        sent = [name for name in OCCASIONS if f"lines_{name}" in self.data]
        typed = {name: self.cleaned_data[f"lines_{name}"] for name in sent}
        self.instance.lines = in_order(self.instance.lines | typed)
        opponent: Opponent = super().save(commit)
        return opponent


@admin.register(Opponent)
class OpponentAdmin(SortableAdminMixin, ContentAdmin):
    form = OpponentForm
    list_display = ["who", "world", "side_deck", "skill", "temperament"]
    list_display_links = ["who"]
    list_filter = ["in_campaign", "world"]
    search_fields = ["name", "world"]
    readonly_fields = ["who"]
    prepopulated_fields = {"slug": ["name"]}
    fieldsets = [
        (None, {"fields": ["name", "slug", "world", "place", "about", "room"]}),
        ("Portrait", {"fields": ["who", "portrait", "upload", "drop_upload"]}),
        ("How they play", {"fields": ["deck", "skill", "temperament"]}),
        ("What they say", {"fields": ["greeting", "winning", "losing", "broke"]}),
        (
            "More that they say, by occasion",
            {"fields": list(LINE_FIELDS), "classes": ["collapse"], "description": LINES_HELP},
        ),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """Purses are set on a campaign's stages. A form that still sends one is heard too."""
        fieldsets = super().get_fieldsets(request, obj)
        circuit = ("In the circuit", {"fields": ["in_campaign", "purse", "min_stake", "max_stake"]})
        return [*fieldsets, circuit] if "purse" in request.POST else fieldsets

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
