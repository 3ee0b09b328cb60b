"""Moves each event on. Any process may do so at any time, and each step is taken once."""

import logging
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from game.events import results, rounds, tables
from game.events.field import locked
from game.events.models import CHECK_IN_FOR, Entry, Event, EventMatch
from game.live.sweeper import make_up_for_outage

logger = logging.getLogger(__name__)
# For this long after its end, an event still stops any match of its own that is under way.
LINGERS = timedelta(minutes=2)
_failing: set[int] = set()


def advance_all() -> None:
    """A solo event is advanced only by its page, so one that is left lying costs nothing."""
    now, status = timezone.now(), Event.Status
    is_near = Q(status=status.PLANNED, starts_at__lte=now + CHECK_IN_FOR)
    has_just_ended = Q(status__in=(status.CANCELLED, status.FINISHED), ended_at__gt=now - LINGERS)
    for event in Event.objects.filter(
        is_near | Q(status=status.RUNNING) | has_just_ended, is_solo=False
    ):
        try:
            if event.status == status.PLANNED and event.starts_at <= now:
                make_up_for_outage(timezone.now())  # this process may be the first to be back
            if _is_all_in_play(event):
                tables.end_stalled(event, now)
            else:
                advance(event)
        except (OperationalError, InterfaceError):
            raise
        except Exception:  # the other events go on
            if event.pk not in _failing:
                logger.exception("The event %s cannot be advanced.", event.code)
            _failing.add(event.pk)


def _is_all_in_play(event: Event) -> bool:
    """Most of the time there is nothing to do, and this finds so without the lock."""
    has_match = Exists(EventMatch.objects.filter(pairing=OuterRef("pk"), match__ending=""))
    in_play = Q(has_match, first__status=Entry.Status.IN, second__status=Entry.Status.IN)
    for player in ("first__player", "second__player"):
        in_play &= Q(**{player: None}) | Q(**{f"{player}__is_active": True})
    counts = event.pairings.filter(ending="").aggregate(
        all=Count("pk"), in_play=Count("pk", filter=in_play)
    )
    return bool(counts["all"] == counts["in_play"] > 0)


def advance(event: Event) -> None:
    while _take_a_step(event):
        pass


def _take_a_step(event: Event) -> bool:
    """Returns whether the next can follow at once, as when there was no person to wait for."""
    now = timezone.now()
    with locked(event) as field:
        event = field.event
        if event.status == Event.Status.PLANNED:
            rounds.before_the_start(field, now)
        if event.status == Event.Status.RUNNING:
            for pairing in field.open_pairings:
                results.judge(field, pairing)
            if not field.open_pairings:
                number = event.round
                rounds.after_a_round(field, now)
                if event.round > number:  # someone may have left since they won their way here
                    for pairing in field.open_pairings:
                        results.judge(field, pairing)
                    if not field.open_pairings:
                        return True
        is_dealing = event.status == Event.Status.RUNNING and not event.is_paused
        waiting = {each: field.matches[each.pk] for each in field.open_pairings if is_dealing}
    tables.end_stalled(event, now)
    due = [each for each, played in waiting.items() if tables.is_due(event, played, now)]
    tables.deal(event, [(pairing, len(waiting[pairing]) + 1) for pairing in due])
    return any(map(tables.has_no_person, due))
