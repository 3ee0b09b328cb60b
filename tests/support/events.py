"""Events, and the waiting in them cut short."""

from django.contrib.auth.models import Group
from django.utils import timezone

from game import matches
from game.events import entering, running
from game.events.field import Field
from game.events.models import Event, EventMatch
from game.models import Match
from pazaak_site.club.groups import ensure_groups
from tests.support.factories import make_member
from tests.support.live import ago


def make_member_of(group, name):
    ensure_groups()
    member = make_member(name)
    member.groups.add(Group.objects.get(name=group))
    return member


def make_event(players=(), **fields):
    """Its hour has come, and the players have checked in. A number stands for so many members."""
    usual = {"name": "Club night", "starts_at": timezone.now(), "swiss_rounds": 3}
    event = Event.objects.create(**usual | fields)
    if isinstance(players, int):
        players = [make_member(f"player{event.pk}-{number}") for number in range(players)]
    for player in players:
        entering.enter(event, player)
    return event


def advanced(event):
    running.advance_all()
    return Field(Event.objects.get(pk=event.pk))


def under_way(event):
    own = EventMatch.objects.filter(pairing__event=event).values("match")
    return list(Match.objects.filter(pk__in=own, ending="").order_by("pk"))


def skip_the_break(event):
    running.advance(event)
    Event.objects.filter(pk=event.pk, next_round_at__isnull=False).update(next_round_at=ago(1))
    Match.objects.exclude(ended_at=None).update(ended_at=ago(60))
    return advanced(event)


def finish_the_round(event, loser=1):
    for match in under_way(event):
        matches.resign(match, loser)
    return skip_the_break(event)


def finish_the_event(event):
    field = advanced(event)
    for _round in range(40):
        if not field.event.is_over:
            field = finish_the_round(event)
    return field
