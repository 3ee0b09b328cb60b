from contextlib import suppress
from typing import Any

from django import template
from django.contrib.auth import SESSION_KEY
from django.db import DatabaseError, InterfaceError

from accounts.players import GUEST_KEY, player_on_show
from pazaak_site.moderation import news, sanctions
from pazaak_site.moderation.models import Sanction

register = template.Library()


@register.simple_tag(takes_context=True)
def sanction_on_this_browser(context: Any) -> Sanction | None:
    """Someone who is kept out is not signed in, but their session still says who they were."""
    if not hasattr(request := context.get("request"), "session"):
        return None
    with suppress(DatabaseError, InterfaceError):
        player = player_on_show(request)
        was = request.session.get(SESSION_KEY) or request.session.get(GUEST_KEY)
        if was and not (player and player.pk == int(was)):
            return sanctions.keeping_out(int(was))
    return None


@register.filter
def in_words(sanction: Sanction) -> str:
    return news.in_words(sanction.kind, sanction.until)
