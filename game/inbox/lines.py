"""Reading notices: which ones want attention, and what they say."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from accounts.models import Notice
from game.features import NoticeText, features
from game.shown import fingerprint


class Line(NamedTuple):
    notice: Notice
    words: NoticeText


def wanting_attention(player_ids: Collection[int]) -> dict[int, list[Notice]]:
    """For each player, newest first: those that are unseen, or that call on every page."""
    found = defaultdict(list)
    wanted = Q(is_seen=False) | Q(calls_until__gt=timezone.now())
    for notice in Notice.objects.filter(wanted, player__in=player_ids).order_by("-posted_at"):
        found[notice.player_id].append(notice)
    return found


def mark_of(wanting: Sequence[Notice]) -> str:
    """A page whose mark is another has news to fetch."""
    facts = [(notice.mark, notice.is_seen, notice.is_calling) for notice in wanting]
    return fingerprint(facts) if facts else ""


def in_words(notices: Iterable[Notice]) -> list[Line]:
    """Those of a mode that the site no longer has are left out."""
    kinds = {kind: tell for each in features() for kind, tell in each.notice_kinds.items()}
    return [Line(notice, kinds[notice.kind](notice)) for notice in notices if notice.kind in kinds]
