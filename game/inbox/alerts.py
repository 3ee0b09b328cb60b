"""What any page shows of the inbox: a count, and the newest notice that calls for an answer."""

from contextlib import suppress
from typing import NamedTuple

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest

from accounts.players import player_on_show
from game.inbox import glance
from game.inbox.lines import Line, in_words, mark_of, wanting_attention

MOST_WORDED = 5


class Alerts(NamedTuple):
    ticket: str = ""
    mark: str = ""
    unseen: int = 0
    calling: Line | None = None
    address: str = glance.PATH


def alerts_for(request: HttpRequest | None) -> Alerts:
    """Looked up once for a page. An error page must do without, if the database is away."""
    if request is None:
        return Alerts()
    if "_alerts" not in vars(request):
        vars(request)["_alerts"] = Alerts()
        with suppress(DatabaseError, InterfaceError):
            vars(request)["_alerts"] = _look_up(request)
    found: Alerts = vars(request)["_alerts"]
    return found


def _look_up(request: HttpRequest) -> Alerts:
    if (player := player_on_show(request)) is None:
        return Alerts()
    wanting = wanting_attention([player.pk])[player.pk]
    # The page of a notice's own subject says it all already.
    calling = [each for each in wanting if each.is_calling and each.subject not in request.path]
    return Alerts(
        glance.ticket_for(player.pk, request.session.session_key or ""),
        mark_of(wanting),
        sum(not notice.is_seen for notice in wanting),
        max(in_words(calling[:MOST_WORDED]), key=lambda line: line.words.leads, default=None),
    )
