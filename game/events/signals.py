from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from game import matches
from game.events import rounds, tables
from game.events.models import Entry, Event, EventMatch
from game.live.sweeper import outage_ended
from game.models import Match

WORTH_HOLDING, LONGEST_HOLD = timedelta(seconds=30), timedelta(minutes=3)


@receiver(outage_ended)
def give_the_time_back(gap: timedelta, now: datetime, **kwargs: Any) -> None:
    """The sweeper sees to matches between people."""
    running = EventMatch.objects.filter(pairing__ending="", pairing__event__is_solo=False)
    timed = Match.objects.filter(pk__in=running.values("match"), mode=tables.AGAINST_COMPUTER)
    matches.put_off_deadlines(timed, gap, now + tables.TIME_FOR_A_MOVE)
    due = Event.objects.filter(status=Event.Status.PLANNED, starts_at__lte=now)
    due.update(next_round_at=now + rounds.WAITS_FOR)  # nobody could check in
    if gap > WORTH_HOLDING:
        due.update(held_until=now + min(gap, LONGEST_HOLD), version=F("version") + 1)


@receiver(pre_delete, sender=Player)
def leave_every_event(instance: Player, **kwargs: Any) -> None:
    """Where they have played, their entry stays without their name, for the others' tie-breaks."""
    Event.objects.filter(is_solo=True, organiser=instance).delete()
    entered = Entry.objects.filter(player=instance)
    Event.objects.filter(pk__in=entered.values("event")).update(version=F("version") + 1)
    entered.filter(event__status=Event.Status.PLANNED).delete()
