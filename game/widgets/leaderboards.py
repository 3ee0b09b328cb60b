"""Leaderboards: the top lines, and the viewer's own if it lies further down."""

from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player

IS_ON_BOARDS = Q(player__is_active=True, player__is_off_boards=False)


def leaderboard(
    lines: QuerySet[Any], order: list[str], shown: int, viewer: Player | None
) -> list[Any]:
    """The rows to show, each given a `place`. `lines` has one row for each player."""
    listed = lines.filter(IS_ON_BOARDS).select_related("player")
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
    ids = Player.objects.values_list("pk", flat=True)
    banned = lines.filter(
        player__in=list(ids.filter(is_active=False).union(ids.filter(is_off_boards=True)))
    )
    return (
        sum(lines.filter(part).count() for part in parts)
        - banned.filter(reduce(or_, parts)).count()
    )
