"""What a medal can ask for. A new kind is one small class in `limits` or `feats`, and its test."""

from campaign.conditions import feats, limits
from campaign.conditions.base import KINDS, Condition, Feat, QuestBounds, counted
from game.engine.errors import MalformedError, quoted

__all__ = ["KINDS", "Condition", "Feat", "QuestBounds", "counted", "feats", "limits"]


def parse_conditions(stored: object) -> list[Condition]:
    """From their stored form: a list of `{"kind": …, "value": …}`."""
    if not isinstance(stored, list) or not all(isinstance(item, dict) for item in stored):
        raise MalformedError("Conditions must be a list.")
    return [parse_condition(item.get("kind"), item.get("value")) for item in stored]


def parse_condition(kind: object, value: object) -> Condition:
    if not isinstance(kind, str) or kind not in KINDS:
        raise MalformedError(f"There is no kind of condition called {quoted(kind)}.")
    return KINDS[kind](value)


def write_conditions(conditions: list[Condition]) -> list[dict[str, object]]:
    return [{"kind": condition.key, "value": condition.value} for condition in conditions]
