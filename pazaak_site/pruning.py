"""Forgetting what nobody will come back for."""

import asyncio
import logging
from datetime import timedelta

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Player, Submission
from game.features import features
from game.models import Ending, Match
from pazaak_site.player_data import registered_data
from pazaak_site.repeats import REMEMBERED_FOR

logger = logging.getLogger(__name__)
IDLE = timedelta(days=30)
EVERY = timedelta(hours=1)
AT_A_TIME = 100


def prune() -> int:
    """Returns how many guests were deleted."""
    now, player = timezone.now(), OuterRef("pk")
    counts = Q(ending=Ending.PLAYED) | Q(computer__isnull=True)
    played = Match.objects.filter(Q(player0=player) | Q(player1=player), counts)
    nothing_to_lose = Q(~Exists(played))
    # Once the cookie has expired nobody can reach a guest, but a line on a leaderboard stays.
    unreachable = Q(last_seen__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE) - IDLE)
    for data in registered_data():
        if data.keeps_guest:
            nothing_to_lose &= Q(~Exists(data.rows(player)))
        if data.on_a_leaderboard is not None:
            unreachable &= Q(~Exists(data.rows(player).filter(data.on_a_leaderboard)))
    idle = Player.objects.filter(
        nothing_to_lose | unreachable, is_guest=True, last_seen__lt=now - IDLE
    )
    deleted = 0
    while some := list(idle.values_list("pk", flat=True)[:AT_A_TIME]):
        Player.objects.filter(pk__in=some, is_guest=True).delete()
        deleted += len(some)
    Session.objects.filter(expire_date__lt=now).delete()
    Submission.objects.filter(sent_at__lt=now - REMEMBERED_FOR).delete()
    for feature in features():
        feature.prune(now - IDLE)
    return deleted


async def keep_pruning() -> None:
    await asyncio.sleep(600)  # out of the way of everyone reconnecting after a restart
    while True:
        try:
            pruned = await database_sync_to_async(prune, thread_sensitive=False)()
            if pruned:
                logger.info("Pruned %d idle guests.", pruned)
        except Exception:
            logger.exception("Pruning failed.")
        await asyncio.sleep(EVERY.total_seconds())
