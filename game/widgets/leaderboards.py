"""Leaderboards: the top lines, and the viewer's own if it lies further down."""

from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player


def leaderboard(
    lines: QuerySet[Any], order: list[str], shown: int, viewer: Player | None
) -> list[Any]:
    """The rows to show, each given a `place`. `lines` has one row for each player."""
    listed = lines.filter(player__is_active=True).select_related("player")
    top = list(listed.order_by(*order, "pk")[:shown])
    for place, line in enumerate(top, 1):
        line.place = place
    if len(top) < shown or not viewer or any(line.player == viewer for line in top):
        return top
    if (own := listed.filter(player=viewer).first()) is None:
        return top
    own.place = _count_ahead(lines, [*order, "pk"], own) + 1
    return [*top, own]


def _count_ahead(lines: QuerySet[Any], order: list[str], own: Any) -> int:
    """In parts that an index can count alone, since a join to every player would be slow."""
    parts, level = [], Q()
    for key in order:
        name = key.removeprefix("-")
        parts.append(level & Q(**{f"{name}__{'lt' if key == name else 'gt'}": getattr(own, name)}))
        level &= Q(**{name: getattr(own, name)})
    banned = lines.filter(
        player__in=list(Player.objects.filter(is_active=False).values_list("pk", flat=True))
    )
    return (
        sum(lines.filter(part).count() for part in parts)
        - banned.filter(reduce(or_, parts)).count()
    )
