"""Putting news in a player's inbox, and taking it out again."""

from datetime import datetime

from django.db.models import QuerySet

from accounts.models import Notice

REPLACED = ["kind", "other", "facts", "posted_at", "calls_until", "is_seen", "is_mailed"]


def post(
    player_id: int,
    subject: str,
    kind: str,
    other_id: int | None,
    *,
    calls_until: datetime | None = None,
    is_seen: bool = False,
    **facts: object,
) -> None:
    """Call it in the transaction that makes it true. It replaces earlier news of that subject."""
    notice = Notice(
        player_id=player_id,
        subject=subject,
        kind=kind,
        other_id=other_id,
        facts=facts,
        calls_until=calls_until,
        is_seen=is_seen,
    )
    Notice.objects.bulk_create(
        [notice], update_conflicts=True, unique_fields=["player", "subject"], update_fields=REPLACED
    )


def about(player_id: int | None, subject: str) -> QuerySet[Notice]:
    return Notice.objects.filter(player=player_id, subject=subject)


def mark_seen(notices: QuerySet[Notice]) -> None:
    """The player has been to what these are about, so they no longer call."""
    notices.exclude(is_seen=True, calls_until=None).update(is_seen=True, calls_until=None)


def take_back(player_id: int | None, subject: str) -> None:
    about(player_id, subject).delete()
