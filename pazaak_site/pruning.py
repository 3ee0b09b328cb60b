"""Forgetting what nobody will come back for."""

import asyncio
import logging
from datetime import timedelta

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.db.models.lookups import In
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player, Submission
from campaign.models import Award, Campaign, Collector, Daily, DailyEntry, Opponent, Picture, Run
from game.jobs.queue import prune_jobs
from game.live.models import LiveTable
from game.models import Ending, Match, SideDeck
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
    for model in (Campaign, Run, Award, DailyEntry, SideDeck):
        nothing_to_lose &= Q(~Exists(model.objects.filter(player=player)))
    # Once the cookie has expired nobody can reach a guest, but a line on a leaderboard stays.
    unreachable = Q(last_seen__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE) - IDLE)
    for kept in (
        Run.objects,
        Collector.objects,
        Campaign.objects.filter(finished_at__isnull=False),
    ):
        unreachable &= Q(~Exists(kept.filter(player=player)))
    idle = Player.objects.filter(
        nothing_to_lose | unreachable, is_guest=True, last_seen__lt=now - IDLE
    )
    deleted = 0
    while some := list(idle.values_list("pk", flat=True)[:AT_A_TIME]):
        Player.objects.filter(pk__in=some, is_guest=True).delete()
        deleted += len(some)
    Session.objects.filter(expire_date__lt=now).delete()
    Submission.objects.filter(sent_at__lt=now - REMEMBERED_FOR).delete()
    unvisited = Q(seen0=None) | Q(seen0__lt=now - IDLE)
    LiveTable.objects.filter(unvisited, is_playing=False, created_at__lt=now - IDLE).delete()
    prune_jobs()
    _prune_portraits()
    return deleted


def _prune_portraits() -> None:
    """A match and a daily keep their opponent as they were, so their portraits are still in use."""
    spare = Picture.objects.filter(~Exists(Opponent.objects.filter(picture=OuterRef("pk"))))
    unused = {reverse("picture", args=[pk]): pk for pk in spare.values_list("pk", flat=True)}
    for model in (Daily, Match) if unused else ():
        named = Cast(KT("computer__portrait"), TextField())
        for portrait in set(
            model.objects.filter(In(named, list(unused))).values_list(named, flat=True)
        ):
            del unused[portrait]
    spare.filter(pk__in=unused.values()).delete()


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
