"""Editors for the parts of a campaign that are lists: its shop, a scene and a stage's medals."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from campaign.conditions.widgets import ConditionsWidget
from campaign.journey.medals import LONGEST_TITLE, MOST_MEDALS
from campaign.journey.scenes import LONGEST_LINE, MOODS, YOU
from campaign.journey.stock import LONGEST_SHELF
from campaign.opponents.models import Opponent
from game.engine.cards import CARDS


class ListWidget(forms.Widget):
    """It sends several inputs of each of its `parts`, and reads them back as a list of rows."""

    parts: tuple[str, ...] = ()

    def format_value(self, value: Any) -> Any:
        return value or []

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False

    def rows(self, data: Any, name: str) -> list[dict[str, str]]:
        columns = (data.getlist(f"{name}-{part}") for part in self.parts)
        return [
            {part: text.strip() for part, text in zip(self.parts, row, strict=True) if text.strip()}
            for row in zip(*columns, strict=False)
        ]


class ListField(forms.Field):
    """The row's own `clean` reads and checks it."""

    def __init__(self, *, encoder: object = None, decoder: object = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> Any:
        return value or []

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(_as_typed(initial or []) != _as_typed(data or []))


def _as_typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    return "" if value is None else str(value)


class ShopWidget(ListWidget):
    template_name = "widgets/shop.html"
    parts = ("card", "price", "level", "shelf")

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        given = {row.get("card"): row for row in value or []}
        rows = [(card, given.get(card.name, {})) for card in CARDS.values()]
        return super().get_context(name, value, attrs) | {"rows": rows, "longest": LONGEST_SHELF}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return [row for row in self.rows(data, name) if "price" in row]


class SceneWidget(ListWidget):
    template_name = "widgets/scene.html"
    parts = ("who", "mood", "says")

    class Media:
        js = ["js/stage_editor.js"]

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        cast = Opponent.objects.order_by("name").values_list("slug", "name")
        return super().get_context(name, value, attrs) | {
            "speakers": [("", "The narrator"), (YOU, "The player"), *cast],
            "moods": MOODS,
            "longest": LONGEST_LINE,
        }

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return [row for row in self.rows(data, name) if "says" in row]


class MedalsWidget(ListWidget):
    class Media:
        js = ConditionsWidget.Media.js

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        medals: list[dict[str, Any]] = [*(value or []), *[{}] * MOST_MEDALS]
        rows = []
        for index, metal in enumerate(("Bronze", "Silver", "Gold")):
            own, medal = f"{name}-{index}", medals[index]
            looks = {"maxlength": LONGEST_TITLE, "class": "vTextField", "placeholder": "Its title"}
            looks["id"] = f"id_{name}" if index == 0 else f"id_{own}-title"
            looks["aria-label"] = f"{metal} medal's title"
            title = forms.TextInput(looks).render(f"{own}-title", medal.get("title"))
            asked = ConditionsWidget().render(own, medal.get("conditions"), {"id": f"id_{own}"})
            rows.append((metal, title, asked))
        each = format_html_join("", '<div class="stage-medal"><b>{}</b>{}{}</div>', rows)
        return format_html_join("", '<div class="stage-medals">{}</div>', [(each,)])

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        medals = [
            {
                "title": data.get(f"{name}-{index}-title", "").strip(),
                "conditions": ConditionsWidget().value_from_datadict(
                    data, files, f"{name}-{index}"
                ),
            }
            for index in range(MOST_MEDALS)
        ]
        return [medal for medal in medals if any(medal.values())]


class CoverPicker(forms.RadioSelect):
    option_template_name = "widgets/cover_option.html"
