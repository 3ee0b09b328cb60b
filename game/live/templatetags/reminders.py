from contextlib import suppress
from typing import Any

from django import template
from django.db import DatabaseError, InterfaceError

from accounts.players import player_on_show
from game.live.queue import tables_open_to
from game.live.reminders import is_asking

register = template.Library()


@register.inclusion_tag("game/live/asking.html", takes_context=True)
def table_reminder(context: Any) -> dict[str, bool]:
    """An error page may have no request. It has no player if the session could not be read."""
    return {"is_asking": bool(context.get("player")) and is_asking(context["request"].session)}


@register.simple_tag(takes_context=True)
def someone_is_waiting(context: Any) -> bool:
    """Looked up once for a page. An error page must do without, if the database is away."""
    if (request := context.get("request")) is None:
        return False
    if "_someone_is_waiting" not in vars(request):
        viewer, found = player.pk if (player := player_on_show(request)) else None, False
        with suppress(DatabaseError, InterfaceError):
            found = bool(tables_open_to([viewer])[viewer])
        vars(request)["_someone_is_waiting"] = found
    return bool(vars(request)["_someone_is_waiting"])
