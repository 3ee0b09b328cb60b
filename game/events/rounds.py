"""Starting an event, pairing its rounds, and ending it. Each is given a locked `Field`."""

from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random
from zoneinfo import ZoneInfo

from django.utils import timezone

from accounts import notices
from accounts.models import Notice
from game import matches
from game.events import computers, news, pairing
from game.events.field import Field
from game.events.models import FEWEST_PLAYERS, Entry, Event, Pairing

BREAK = timedelta(seconds=30)
# With too few players at its hour, an event waits this long for more.
WAITS_FOR = timedelta(minutes=15)
SETTINGS = (
    *("name", "about", "organiser_id", "zone", "is_weekly", "format", "swiss_rounds", "cut"),
    *("best_of", "most_players", "filled_to", "is_listed", "allows_guests"),
    *("house_rules", "clock", "equal_decks"),
)


def new_lot() -> int:
    return int(matches.new_seed()[:7], 16)


def before_the_start(field: Field, now: datetime) -> None:
    event = field.event
    if event.is_checking_in and not event.has_called_check_in:
        field.changed(has_called_check_in=True)
        for entry in field.entries.values():
            if entry.status == Entry.Status.EXPECTED:
                news.tell(event, entry, news.CHECK_IN, event.starts_at + WAITS_FOR)
    if event.is_paused or now < event.begins_at:
        return
    if can_start(field):
        start(field)
    elif now >= max(event.starts_at + WAITS_FOR, event.next_round_at or now):
        cancel(field)


def can_start(field: Field) -> bool:
    """Computer players fill a field, but never make one up alone."""
    people = len(field.still_in)
    return people > 0 and max(people, field.event.filled_to) >= FEWEST_PLAYERS


def start(field: Field) -> None:
    event = field.event
    wanted = max(event.filled_to - len(field.still_in), 0)
    for computer in islice(computers.line_up(), wanted):
        Entry.objects.create(event=event, computer=computer._asdict(), lot=new_lot())
    _plan_next_week(event)
    field.store(status=Event.Status.RUNNING, is_paused=False)
    field.read_again()
    _pair(field)


def _plan_next_week(event: Event) -> None:
    """Called as an event stops being planned, which it does once."""
    if event.is_weekly:
        local = event.starts_at.astimezone(ZoneInfo(event.zone)) + timedelta(weeks=1)
        while local <= timezone.now():
            local += timedelta(weeks=1)
        kept = {name: getattr(event, name) for name in SETTINGS}
        Event.objects.create(series=event.series, starts_at=local.astimezone(UTC), **kept)


def after_a_round(field: Field, now: datetime) -> None:
    """Every pairing so far has its result. If too few are left, others have the break to return."""
    event = field.event
    if not _has_another_round(field):
        finish(field)
    elif event.is_paused:
        return
    elif event.is_solo or (event.next_round_at and event.next_round_at <= now):
        (_pair if field.knockout or len(field.still_in) > 1 else finish)(field)
    elif event.next_round_at is None:
        field.changed(next_round_at=now + BREAK)


def _has_another_round(field: Field) -> bool:
    event = field.event
    if field.knockout:
        return len(field.knockout[-1]) > 1
    return event.round < event.rounds_of_swiss or event.format != Event.Format.SWISS


def _pair(field: Field) -> None:
    event, number = field.event, field.event.round + 1
    if number <= event.rounds_of_swiss:
        dice = Random(matches.new_seed())
        pairs = pairing.swiss_round(field.still_in, field.swiss_results, dice)
    elif field.knockout:
        pairs = pairing.next_knockout_round([each.winner_id for each in field.knockout[-1]])
    else:
        best = field.still_in[: event.cut] if event.rounds_of_swiss else field.still_in
        pairs = pairing.first_knockout_round(best)
    Pairing.objects.bulk_create(
        Pairing(
            event=event,
            round=number,
            number=table,
            first_id=first,
            second_id=second,
            ending="" if second else Pairing.Ending.BYE,
            winner_id=None if second else first,
        )
        for table, (first, second) in enumerate(pairs, 1)
    )
    # Pages are told once the tables are dealt. Drawing them all now would slow that down.
    field.store(round=number, next_round_at=None)
    field.read_again()


def finish(field: Field) -> None:
    field.changed(status=Event.Status.FINISHED, ended_at=timezone.now(), next_round_at=None)
    stop_calling(field.event)
    give_places(field)


def give_places(field: Field) -> None:
    places = field.places
    for entry in field.entries.values():
        if entry.place != places.get(entry.pk):
            entry.place = places.get(entry.pk)
            entry.save(update_fields=["place"])
            if entry.place:
                news.tell(field.event, entry, news.PLACED)
            else:
                notices.about(entry.player_id, field.event.code).filter(kind=news.PLACED).delete()


def cancel(field: Field) -> None:
    event = field.event
    if event.status == Event.Status.PLANNED:
        _plan_next_week(event)
    field.changed(status=Event.Status.CANCELLED, ended_at=timezone.now(), next_round_at=None)
    stop_calling(event)
    for entry in field.entries.values():
        if entry.status in (Entry.Status.EXPECTED, Entry.Status.IN):
            news.tell(event, entry, news.CANCELLED, timezone.now() + WAITS_FOR)


def stop_calling(event: Event) -> None:
    entered = Notice.objects.filter(player__in=event.entries.values("player"))
    entered.filter(subject=news.table_subject(event)).delete()
    entered.filter(subject=event.code, kind=news.CHECK_IN).delete()
