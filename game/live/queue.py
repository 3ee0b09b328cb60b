"""Who is waiting for an opponent, and keeping their place while they are on other pages."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.relations import kept_apart
from game.live import actions
from game.live.models import LiveTable
from game.models import DAY

# After a longer silence they have gone, and coming back does not put them in the queue again.
PLACE_KEPT_FOR = timedelta(minutes=2)
MOST_LISTED = 50
IS_PUBLIC = ~Q(kind=LiveTable.Kind.PRIVATE)


def in_play() -> QuerySet[LiveTable]:
    """Those whose players must be at the table, which leaves out slow matches."""
    return LiveTable.objects.filter(is_playing=True, clock__lt=DAY)


def playing_at(player: Player) -> QuerySet[LiveTable]:
    return in_play().filter(Q(player0=player) | Q(player1=player))


def tables_open_to(viewers: Collection[int | None]) -> dict[int | None, list[LiveTable]]:
    """For each, the tables at which someone else waits, longest first. None is any visitor."""
    tables = list(
        actions.with_host_present().filter(IS_PUBLIC).order_by("created_at")[:MOST_LISTED]
    )
    hosts = {table.player0_id for table in tables}
    apart = kept_apart(set(filter(None, viewers)), hosts) if hosts else {}
    return {
        viewer: [
            table
            for table in tables
            if table.player0_id != viewer and table.player0_id not in apart.get(viewer or 0, ())
        ]
        for viewer in viewers
    }


def keep_place(player: Player) -> None:
    """The player has just been heard from on another page."""
    now = timezone.now()
    is_recent = Q(seen0__gt=now - PLACE_KEPT_FOR) | Q(nearby_at__gt=now - PLACE_KEPT_FOR)
    is_new = Q(seen0=None, created_at__gt=now - PLACE_KEPT_FOR)
    own = actions.waiting().filter(IS_PUBLIC, is_recent | is_new, player0=player, player1=None)
    if not (tables := list(own)) or playing_at(player).exists():
        return
    own.update(nearby_at=now)
    for table in tables:
        if table.kind == LiveTable.Kind.QUICK:
            actions.pair_up(table)
