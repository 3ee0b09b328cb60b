"""The admin's picker for conditions."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaign.conditions import KINDS, parse_condition, write_conditions
from game.engine.errors import MalformedError
from game.widgets.pickers import SIDE_CARDS


class ConditionsWidget(forms.Widget):
    """A row for each condition: its kind, and the number or card that the kind takes."""

    template_name = "widgets/conditions.html"

    class Media:
        js = ["js/conditions.js"]

    def format_value(self, value: Any) -> Any:
        return value or []

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        kinds = [
            {"key": k.key, "label": k.label, "numbers": k.numbers, "takes_card": k.takes_card}
            for k in KINDS.values()
        ]
        return super().get_context(name, value, attrs) | {"kinds": kinds, "cards": SIDE_CARDS}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        kinds, values = (data.getlist(f"{name}-{part}") for part in ("kind", "value"))  # type: ignore[attr-defined]
        pairs = zip(kinds, values, strict=False)
        return [{"kind": kind, "value": value} for kind, value in pairs if kind]

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False


class ConditionsField(forms.Field):
    widget = ConditionsWidget

    def to_python(self, value: Any) -> list[dict[str, object]]:
        conditions, problems = [], []
        for item in value or []:
            try:
                conditions.append(parse_condition(item["kind"], item["value"]))
            except MalformedError as error:
                problems.append(str(error))
        if problems:
            raise forms.ValidationError(problems)
        return write_conditions(conditions)
