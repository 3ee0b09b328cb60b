"""A member's matches against people, as far as a viewer may see them."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q

from accounts.models import Player
from game.models import UNLISTED, Ending, Match, MatchQuerySet
from game.table.shown_match import ShownMatch, shown_match

SHOWN = 10


class Meeting(NamedTuple):
    match: ShownMatch
    opponent: Player | None
    ended_at: datetime | None


class Record(NamedTuple):
    won: int
    lost: int


def _finished(player: Player) -> MatchQuerySet:
    return Match.objects.of(player).between_people().exclude(ending__in=("", Ending.STOPPED))


def _is_open(seat: str) -> Q:
    shows_it = Q(**{f"{seat}__shows_history": True, f"{seat}__is_private": False})
    return shows_it | Q(**{seat: None})


def recent(member: Player, viewer: Player | None) -> list[Meeting]:
    """A match is part of two histories, so others see it only if both of those are open."""
    may_see = _is_open("player0") & _is_open("player1") & ~Q(title_facts__has_key=UNLISTED)
    if viewer:
        may_see |= Q(player0=viewer) | Q(player1=viewer)
    found = _finished(member).filter(may_see).with_players().order_by("-ended_at")[:SHOWN]
    seats = ((match, match.seat_of(member) or 0) for match in found)
    return [
        Meeting(shown_match(match, seat), match.players[1 - seat], match.ended_at)
        for match, seat in seats
    ]


def record_against(member: Player, viewer: Player) -> Record:
    """The viewer's own, so no setting hides it."""
    wins = Q(player0=viewer, winner=0) | Q(player1=viewer, winner=1)
    counts = _finished(member).of(viewer).aggregate(all=Count("pk"), won=Count("pk", filter=wins))
    return Record(counts["won"], counts["all"] - counts["won"])
