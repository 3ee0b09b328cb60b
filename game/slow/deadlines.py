"""Reminds a player whose time is running out, and ends the match once it has."""

import logging
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from game import matches
from game.live.sweeper import make_up_for_outage
from game.models import Ending, Match
from game.slow import actions, news
from game.slow.models import SlowMatch

logger = logging.getLogger(__name__)
REMINDED_WITH = timedelta(hours=6)
# However late a reminder comes, it leaves this long to act on it.
LEAST_WARNING = timedelta(hours=1)
_unreadable: set[int] = set()


def keep_deadlines() -> None:
    now = timezone.now()
    due = Q(deadline__lte=now) | Q(deadline__lte=now + REMINDED_WITH, slow__is_reminded=False)
    found = set(actions.running().filter(due).values_list("pk", flat=True)) - _unreadable
    if found:
        make_up_for_outage(timezone.now())  # this process may be the first to be back
    for pk in sorted(found):
        try:
            _keep(pk, now)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The slow match %d cannot be read, and is set aside.", pk)
            _unreadable.add(pk)


@transaction.atomic
def _keep(pk: int, now: datetime) -> None:
    """The lock makes a move, or another process, come wholly before this or wholly after."""
    match = Match.objects.select_for_update(no_key=True).filter(pk=pk, ending="").first()
    if match is None or match.deadline is None or match.deadline > now + REMINDED_WITH:
        return
    seat = match.game.state.turn
    if SlowMatch.objects.filter(pk=pk, is_reminded=False).update(is_reminded=True):
        matches.set_deadline(match, max(match.deadline, now + LEAST_WARNING))
        news.tell(match, seat, news.REMINDER)
    elif match.deadline <= now:
        matches.forfeit(match, seat, Ending.TIMED_OUT)
