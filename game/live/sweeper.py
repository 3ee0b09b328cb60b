"""Enforces the clocks. Every server process runs this; the match's version lets only one act."""

import asyncio
import logging
import time
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Q, Value
from django.db.models.functions import Least
from django.dispatch import Signal
from django.utils import timezone

from game import matches
from game.bots.classic import classic_move
from game.engine.rules import TARGET
from game.engine.state import Phase
from game.engine.view import view_for
from game.errors import StaleMoveError
from game.live import actions, clock, messages, queue
from game.live.models import CLOCKS, LastSweep, LiveTable
from game.live.news import LOOK_AGAIN, News, send_news
from game.models import Ending, Match
from game.storage.outages import database
from game.storage.threads import in_thread

logger = logging.getLogger(__name__)
TICK = timedelta(seconds=1)
OUTAGE = timedelta(seconds=3)
TIME_TO_RECONNECT = timedelta(seconds=5)
# While both players are away the match is held, for this long.
ABANDONED_AFTER = timedelta(minutes=10)
SEAT_HELD_FOR = timedelta(minutes=2)
# A deadline lies at most this far beyond its clock. One that is further off means the time jumped.
MOST_EXTRA = 2 * clock.NEW_SET_ALLOWANCE + TIME_TO_RECONNECT
# Several machines' times may differ by less than this.
JUMP = timedelta(seconds=10)
SET_ASIDE_SECONDS = 600
# Tables that could not be read, and when to try each again.
_set_aside: dict[str, float] = {}
# Sent with `gap` and `now`, inside the transaction that gives that time back.
outage_ended = Signal()


async def keep_sweeping() -> None:
    while True:
        try:
            for code, news in await in_thread(sweep):
                await send_news(code, news)
        except Exception as error:
            if not database.is_down:  # that has been logged, once
                logger.warning("The clocks could not be kept: %r", error)
        await asyncio.sleep(TICK.total_seconds())


def sweep() -> list[tuple[str, News]]:
    now = timezone.now()
    make_up_for_outage(now)
    gone = now - clock.GRACE
    overdue = Q(match__deadline__lte=now) | Q(seen0__lt=gone) | Q(seen1__lt=gone)
    here, abandoned = now - clock.AWAY_AFTER, now - ABANDONED_AFTER
    overdue &= Q(seen0__gt=here) | Q(seen1__gt=here) | Q(seen0__lt=abandoned, seen1__lt=abandoned)
    for seconds, _ in CLOCKS:
        latest = now + timedelta(seconds=seconds) + MOST_EXTRA
        overdue |= Q(match__clock=seconds, match__deadline__gt=latest)
    found = []
    for code in list(queue.in_play().filter(overdue).values_list("code", flat=True)):
        if _set_aside.get(code, 0) < time.monotonic() and (news := _sweep_table(code, now)):
            found.append((code, news))
    has_not_come = Q(kind=LiveTable.Kind.QUICK, seen1__lt=here - clock.TIME_TO_COME)
    is_given_up = has_not_come | Q(seen1__lt=now - SEAT_HELD_FOR)
    unclaimed = actions.waiting().filter(is_given_up, seen0__gt=here)
    if codes := list(unclaimed.values_list("code", flat=True)):
        unclaimed.update(player1=None, seen1=None)
    return found + [(code, LOOK_AGAIN) for code in codes]


def _sweep_table(code: str, now: datetime) -> News | None:
    try:
        if (table := actions.load_table(code)) and table.match and not table.match.ending:
            version, step_count = table.match.version, len(table.match.game.steps)
            if _enforce(table, table.match, now):
                return messages.progress(table, version, step_count)
    except StaleMoveError:
        pass
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The match at table %s cannot be read, and is set aside.", code)
        _set_aside[code] = time.monotonic() + SET_ASIDE_SECONDS
    return None


@transaction.atomic
def make_up_for_outage(now: datetime) -> None:
    """If no process could keep the clocks for a while, nobody could move: give that time back."""
    last, _ = LastSweep.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
    if (gap := now - last.at) > OUTAGE:
        logger.info("No process kept the clocks for %.0f s. Giving it back.", gap.total_seconds())
        playing = LiveTable.objects.filter(is_playing=True)
        # A deadline set since the outage has lost nothing.
        running = Match.objects.filter(pk__in=playing.values("match"), ending="")
        for seconds in set(running.values_list("clock", flat=True)):
            whole = timedelta(seconds=seconds)
            affected = running.filter(
                clock=seconds, deadline__lte=last.at + whole + MOST_EXTRA + OUTAGE
            )
            latest = now + whole + TIME_TO_RECONNECT
            matches.put_off_deadlines(affected, gap + TIME_TO_RECONNECT, latest)
        # Each stamp keeps its age, so whoever had already left still left first.
        for column in ("seen0", "seen1"):
            from_before = queue.in_play().filter(**{f"{column}__lte": last.at + OUTAGE})
            from_before.update(**{column: Least(F(column) + gap, Value(now))})
        outage_ended.send(LastSweep, gap=gap, now=now)
    elif gap < -JUMP:
        logger.warning("The time has gone back by %.0f s.", -gap.total_seconds())
        for column in ("seen0", "seen1"):
            LiveTable.objects.filter(**{f"{column}__gt": now}).update(**{column: now})
    if not -JUMP <= gap <= timedelta(0):
        LastSweep.objects.filter(pk=1).update(at=now)


def _enforce(table: LiveTable, match: Match, now: datetime) -> bool:
    seen = [table.seen0 or now, table.seen1 or now]
    seat = match.game.state.turn
    whole_turn = now + timedelta(seconds=match.clock)
    if match.deadline and match.deadline > whole_turn + MOST_EXTRA:  # the time has been put back
        return matches.set_deadline(match, whole_turn)
    if now - min(seen) > clock.GRACE:
        matches.forfeit(match, seen.index(min(seen)), Ending.LEFT)
    elif match.deadline is None or match.deadline > now:
        return False
    elif match.misses[seat] + 1 >= clock.MISSES_THAT_FORFEIT and clock.is_present(seen[seat]):
        matches.forfeit(match, seat, Ending.TIMED_OUT)
    else:
        _finish_turn(match, seat, is_away=not clock.is_present(seen[seat]))
    return True


def _finish_turn(match: Match, seat: int, *, is_away: bool) -> None:
    """Stand or draw on as Classic would, spending a card only to avoid going bust."""
    game = match.game
    while game is match.game or game.state.phase is Phase.PLAYED:
        view = view_for(game.state, seat)
        game = game.after(classic_move(view if view.total > TARGET else view._replace(hand=())))
    game = matches.with_replies(match, game)
    columns = clock.after_move(match, game, missed=True)
    if is_away:  # being away has a limit of its own, so the turn is no strike
        columns["misses"] = match.misses
    matches.advance(match, game, **columns)
