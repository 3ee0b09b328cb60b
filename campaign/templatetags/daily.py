from typing import Any

from django import template
from django.http import HttpRequest

from accounts.players import current_player
from campaign.daily import actions, days

register = template.Library()


@register.simple_tag
def done_today(request: HttpRequest) -> dict[str, Any]:
    player, day = current_player(request), days.this_day(days.zone_of(request))
    entry = actions.counted_entry(player, day)
    return {
        "day": day,
        "streak": days.streak(player, day),
        "challenge": entry and ("done" if entry.match.ending else "begun"),
        "puzzle": actions.counted_answer(player, day) and "done",
    }
