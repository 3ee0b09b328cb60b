"""Leaderboards: the top lines, and the viewer's own if it lies further down."""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player


def leaderboard(
    lines: QuerySet[Any], order: list[str], shown: int, viewer: Player | None
) -> list[Any]:
    """The rows to show, each given a `place`. `lines` has one row for each player."""
    lines = lines.filter(player__is_active=True).select_related("player")
    top = list(lines.order_by(*order, "pk")[:shown])
    for place, line in enumerate(top, 1):
        line.place = place
    if len(top) < shown or not viewer or any(line.player == viewer for line in top):
        return top
    if (own := lines.filter(player=viewer).first()) is None:
        return top
    ahead, level = Q(), Q()
    for key in (*order, "pk"):
        name = key.removeprefix("-")
        ahead |= level & Q(**{f"{name}__{'lt' if key == name else 'gt'}": getattr(own, name)})
        level &= Q(**{name: getattr(own, name)})
    own.place = lines.filter(ahead).count() + 1
    return [*top, own]
