"""The quest editor's forms."""

from typing import Any

from django import forms
from django.db.models import F
from django.http import QueryDict

from campaign.conditions.widgets import ConditionsField
from campaign.quests.models import Medal, Quest, Rank
from campaign.quests.widgets import BOARD_CARDS, DRAW_CARDS
from campaign.twists.widgets import TWIST_WIDGETS
from game.engine.cards import HAND_SIZE, SIDE_DECK_SIZE
from game.engine.rules import BOARD_SLOTS
from game.shown import fingerprint
from game.widgets.admin_edits import EditForm, values_of
from game.widgets.pickers import CardPicker, RoomPicker

MOST_FORMS = 50
# One medal's part of what was posted: each field's name, without its prefix, and its values.
Posted = dict[str, list[str]]


def revision_of(quest: Quest) -> str:
    """Changes with any edit, but not with a new solution or a new place in the list."""
    medals = [values_of(medal, left_out=["solution"]) for medal in quest.medals.all()]
    return fingerprint(values_of(quest, left_out=["order"]), medals)


class MedalForm(forms.ModelForm[Medal]):
    rank = forms.TypedChoiceField(
        choices=[("", "The next one"), *Rank.choices], coerce=int, empty_value=None, required=False
    )
    conditions = ConditionsField(
        required=False, help_text=Medal._meta.get_field("conditions").help_text
    )


class MedalFormSet(forms.BaseInlineFormSet[Medal, Quest, forms.ModelForm[Medal]]):
    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        if data and (quest := kwargs.get("instance")) and quest.pk:
            data = _for_the_stored_medals(data, list(Medal.objects.filter(quest=quest)))
        super().__init__(data, *args, **kwargs)

    def clean(self) -> None:
        kept = [
            form.instance
            for form in self.forms
            if (form.instance.pk or form.has_changed()) and not form["DELETE"].data
        ]
        if not 1 <= len(kept) <= len(Rank):
            raise forms.ValidationError(f"A quest has one to five medals; this has {len(kept)}.")
        ranks = [medal.rank for medal in kept if medal.rank]
        if len(set(ranks)) < len(ranks):
            raise forms.ValidationError("Two medals have the same rank. Give each its own.")
        free = (rank for rank in Rank.values if rank not in ranks)
        for medal in kept:
            medal.rank = medal.rank or next(free)

    def save(self, commit: bool = True) -> list[Medal]:
        """Ranks may be swapped, and SQLite checks that they differ after each row."""
        changed = [form.instance.pk for form in self.initial_forms if form.has_changed()]
        if commit:
            Medal.objects.filter(pk__in=changed).update(rank=F("rank") + len(Rank))
        return super().save(commit)


def _for_the_stored_medals(data: QueryDict, stored: list[Medal]) -> QueryDict:
    """The posted medals, matched to those that the quest has now.

    A page that is out of date may name a medal that has gone, add one that its own first press has
    stored, or not know of one. Django would refuse the first with no message, and store the second
    twice.
    """
    count = data.get("medals-TOTAL_FORMS", "")
    if not (count.isdecimal() and len(count) < 3 and int(count) <= MOST_FORMS):
        return data
    rows = [_row(data, index) for index in range(int(count))]
    known = []
    for medal in stored:
        row = next((row for row in rows if row.get("id") == [str(medal.pk)]), None)
        row = row or next((row for row in rows if _is_copy(row, medal, stored)), None)
        if row:
            rows.remove(row)
        known.append(_as_posted(medal) if row is None else row | {"id": [str(medal.pk)]})
        if row and not any(row.get("id", [])) and not any(row.get("rank", [])):
            known[-1]["rank"] = [str(medal.rank)]
    matched = QueryDict(mutable=True)
    for name, values in data.lists():
        if not name.startswith("medals-"):
            matched.setlist(name, values)
    for index, row in enumerate([*known, *(row | {"id": []} for row in rows)]):
        for name, values in row.items():
            matched.setlist(f"medals-{index}-{name}", values)
    matched["medals-INITIAL_FORMS"] = str(len(known))
    matched["medals-TOTAL_FORMS"] = str(len(known) + len(rows))
    return matched


def _row(data: QueryDict, index: int) -> Posted:
    prefix = f"medals-{index}-"
    return {k.removeprefix(prefix): values for k, values in data.lists() if k.startswith(prefix)}


def _is_copy(row: Posted, medal: Medal, stored: list[Medal]) -> bool:
    is_new = not any(row.get("id") == [str(each.pk)] for each in stored)
    return is_new and [title.strip() for title in row.get("title", [])] == [medal.title]


def _as_posted(medal: Medal) -> Posted:
    return {
        "id": [str(medal.pk)],
        "rank": [str(medal.rank)],
        "title": [medal.title],
        "conditions-kind": [each["kind"] for each in medal.conditions],
        "conditions-value": [
            "" if c["value"] is None else str(c["value"]) for c in medal.conditions
        ],
    }


class QuestForm(EditForm):
    class Meta:
        widgets = {
            "story": forms.Textarea(attrs={"rows": 3}),
            "winning_text": forms.Textarea(attrs={"rows": 2}),
            "hints": forms.Textarea(attrs={"rows": 3}),
            "released_on": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "room": RoomPicker("As the opponent"),
            "pool": CardPicker(),
            "deck": CardPicker(slots=SIDE_DECK_SIZE),
            "player_hand": CardPicker(slots=HAND_SIZE),
            "opponent_hand": CardPicker(slots=HAND_SIZE),
            "player_board": CardPicker(BOARD_CARDS, BOARD_SLOTS),
            "opponent_board": CardPicker(BOARD_CARDS, BOARD_SLOTS),
            "draws": CardPicker(DRAW_CARDS),
            **TWIST_WIDGETS,
        }

    @staticmethod
    def revision(row: Any) -> str:
        return revision_of(row)

    def would_change_anything(self) -> bool:
        medals = forms.inlineformset_factory(
            Quest, Medal, MedalForm, MedalFormSet, fields=["rank", "title", "conditions"]
        )
        return self.has_changed() or medals(self.data, instance=self.instance).has_changed()
