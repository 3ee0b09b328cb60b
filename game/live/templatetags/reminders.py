from typing import Any

from django import template

from game.live.reminders import is_asking

register = template.Library()


@register.inclusion_tag("game/live/asking.html", takes_context=True)
def table_reminder(context: Any) -> dict[str, bool]:
    """An error page may have no request. It has no player if the session could not be read."""
    return {"is_asking": bool(context.get("player")) and is_asking(context["request"].session)}
