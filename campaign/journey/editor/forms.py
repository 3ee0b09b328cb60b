"""The forms for a campaign and for one of its stages."""

from typing import Any, ClassVar

from django import forms

from campaign.conditions.widgets import ConditionsField
from campaign.journey.editor.widgets import (
    CoverPicker,
    ListField,
    MedalsWidget,
    SceneWidget,
    ShopWidget,
)
from campaign.journey.models import CIRCUIT, Stage, Storyline
from campaign.journey.models.stages import MOST_STAGES
from campaign.journey.models.storylines import COVER_SIZE
from campaign.journey.stock import write_stock
from campaign.journey.ways import Ways
from campaign.opponents.uploads import PictureForm
from campaign.twists.widgets import TWIST_WIDGETS
from game.engine.cards import SIDE_DECK_SIZE
from game.shown import fingerprint
from game.widgets.admin_edits import EditForm, values_of
from game.widgets.pickers import CardPicker, RoomPicker


class StorylineForm(PictureForm):
    drawing, size = "cover", COVER_SIZE

    class Meta:
        field_classes = {"shop": ListField}
        widgets = {
            "about": forms.Textarea(attrs={"rows": 2}),
            "epilogue": forms.Textarea(attrs={"rows": 3}),
            "cover": CoverPicker(attrs={"class": "room-picker"}),
            "cards": CardPicker(),
            "shop": ShopWidget,
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial["shop"] = write_stock(self.instance.listings.values())

    @staticmethod
    def revision(row: Any) -> str:
        return fingerprint(
            values_of(row, left_out=["order", "roster"]), list(row.listings.values())
        )

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower()
        if self.instance.is_circuit and slug != CIRCUIT:
            raise forms.ValidationError("The circuit keeps its id, since /campaign/ leads to it.")
        return slug


class StageForm(EditForm):
    """The admin makes a class of this for each request, and tells it the `storyline`."""

    storyline: ClassVar[Storyline]

    comes_after = forms.ChoiceField(required=False, show_hidden_initial=True)
    leads_to = forms.MultipleChoiceField(
        label="Then go to",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Leave these empty to go on down the list. Tick later stages only for a route "
        "that skips some. With two or three, the player chooses.",
    )
    conditions = ConditionsField(
        required=False, help_text=Stage._meta.get_field("conditions").help_text
    )

    class Meta:
        field_classes = {"before": ListField, "after": ListField, "medals": ListField}
        widgets = {
            "teaser": forms.Textarea(attrs={"rows": 2}),
            "kind": forms.RadioSelect(attrs={"class": "radiolist"}),
            "goal": forms.RadioSelect(attrs={"class": "radiolist"}),
            "room": RoomPicker("As the world"),
            "opponent_deck": CardPicker(slots=SIDE_DECK_SIZE),
            "borrowed_deck": CardPicker(slots=SIDE_DECK_SIZE),
            "prize_cards": CardPicker(),
            "before": SceneWidget,
            "after": SceneWidget,
            "medals": MedalsWidget,
            **TWIST_WIDGETS,
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.storyline, self.old_slug = self.storyline, self.instance.slug
        stages = list(self.storyline.stages.all())
        self.others = [stage for stage in stages if stage != self.instance]
        earlier = stages[: stages.index(self.instance)] if self.instance.pk else stages
        self.place, self.partner = len(earlier), Ways(stages).partner_of(self.instance)
        places = [("", "Nothing: it is the first"), *((s.pk, s.title) for s in self.others)]
        targets = [(s.slug, s.title) for s in self.others if not s.is_side]
        self.fields["comes_after"].choices = places  # type: ignore[attr-defined]
        self.fields["leads_to"].choices = targets  # type: ignore[attr-defined]
        self.initial["comes_after"] = earlier[-1].pk if earlier else ""

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower()
        if any(stage.slug == slug for stage in self.others):
            raise forms.ValidationError("Another stage of this campaign has that id.")
        return slug

    def clean_teaser(self) -> str:
        return " ".join(self.cleaned_data["teaser"].split())

    def clean(self) -> dict[str, Any] | None:
        if len(self.others) >= MOST_STAGES and not self.instance.pk:
            self.add_error(None, f"A campaign has at most {MOST_STAGES} stages.")
        if "comes_after" in self.changed_data and "comes_after" in self.cleaned_data:
            numbers = ["", *(str(stage.pk) for stage in self.others)]
            self.place = numbers.index(self.cleaned_data["comes_after"])
        named = self.cleaned_data.get("leads_to", [])
        if behind := [stage.title for stage in self.others[: self.place] if stage.slug in named]:
            self.add_error("leads_to", f"No way leads backwards, and “{behind[0]}” comes earlier.")
        return super().clean()

    def put_in_place(self) -> None:
        """Once it is saved. Links follow its new id, and a choice that it leaves stands alone."""
        stages = [*self.others[: self.place], self.instance, *self.others[self.place :]]
        for order, stage in enumerate(stages, 1):
            stage.order = order
        Stage.objects.bulk_update(stages, ["order"])
        if self.partner and not Ways(stages).are_one_choice(self.instance, self.partner):
            Stage.objects.filter(pk=self.partner.pk).update(kind=Stage.Kind.NEXT)
        for stage in self.others:
            if self.old_slug != self.instance.slug and self.old_slug in stage.leads_to:
                stage.leads_to[stage.leads_to.index(self.old_slug)] = self.instance.slug
                stage.save(update_fields=["leads_to"])
