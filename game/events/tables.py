"""Dealing an event's matches, and ending those that nobody is playing."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Count, Q
from django.utils import timezone

from accounts import notices
from accounts.models import Player
from game import matches
from game.decks import ready_deck
from game.engine.deal import Deal
from game.errors import StaleMoveError
from game.events import computers, news, results
from game.events.field import Field, locked
from game.events.models import Event, EventMatch, Pairing
from game.live import actions as live
from game.live import clock
from game.live.models import LiveTable
from game.live.news import announce_change
from game.live.sweeper import make_up_for_outage
from game.models import UNLISTED, Ending, Match

LIVE, AGAINST_COMPUTER = "event", "event computer"
AT_A_TIME = 8
BETWEEN_MATCHES = timedelta(seconds=15)
# A match against the computer has no turn clock, but must not hold up everyone else.
TIME_FOR_A_MOVE = timedelta(minutes=2)
# The sweeper holds a match that both have left for ten minutes, which a round cannot wait.
BOTH_AWAY_FOR = clock.GRACE + timedelta(seconds=15)


def is_due(event: Event, played: list[EventMatch], now: datetime) -> bool:
    """Whether a pairing that has had these matches should be dealt one now."""
    if not played:
        return True
    ended_at = played[-1].match.ended_at
    is_undecided = max(results.wins_in(played)) <= event.best_of // 2
    return ended_at is not None and is_undecided and ended_at + BETWEEN_MATCHES <= now


def has_no_person(pairing: Pairing) -> bool:
    return all(entry and entry.computer for entry in (pairing.first, pairing.second))


def deal(event: Event, due: list[tuple[Pairing, int]]) -> None:
    """Each is a pairing and the number of its match. Short transactions hold up no other match."""
    with_people = [each for each in due if not has_no_person(each[0])]
    while some := with_people[:AT_A_TIME]:
        with_people = with_people[AT_A_TIME:]
        with locked(event) as field:
            for pairing, number in _still_due(field, some):
                _start(event, pairing, number)
            if not with_people:
                field.changed()
    for each in due:
        if has_no_person(pairing := each[0]):
            wins = computers.play_off(event, pairing, computers.deck_in(event))
            winner = pairing.first if wins[0] > wins[1] else pairing.second
            with locked(event) as field:
                if _still_due(field, [each]):
                    results.decide(field, pairing, Pairing.Ending.PLAYED, winner, wins)


def _still_due(field: Field, due: list[tuple[Pairing, int]]) -> list[tuple[Pairing, int]]:
    """Another process, or an organiser, may have got there first."""
    if field.event.status != Event.Status.RUNNING or field.event.is_paused:
        return []
    undecided = Pairing.objects.filter(pk__in=[pairing.pk for pairing, _number in due], ending="")
    dealt = dict(undecided.annotate(dealt=Count("matches")).values_list("pk", "dealt"))
    return [(pairing, number) for pairing, number in due if dealt.get(pairing.pk) == number - 1]


def _start(event: Event, pairing: Pairing, number: int) -> None:
    assert pairing.first and pairing.second
    first_seat = int(bool(pairing.first.computer))
    near, far = (pairing.first, pairing.second)[:: -1 if first_seat else 1]
    table = LiveTable(**event.terms)
    facts = {
        "event": event.code,
        "name": event.name,
        "round": pairing.round,
        **live.title_facts(table),
    }
    if not event.is_listed:
        facts[UNLISTED] = True
    assert near.player
    if far.opponent:
        own = computers.deck_in(event)
        if not event.equal_decks:
            own = ready_deck(near.player, *live.deck_choice(None, near.player))
        dealt = Deal(matches.new_seed(), (own, computers.deck_in(event)), event.rules)
        facts["is_solo"] = event.is_solo
        terms = matches.Terms(AGAINST_COMPUTER, (near.player, far.opponent), dealt, facts)
    else:
        assert far.player
        players = (near.player, far.player)
        dealt = Deal(matches.new_seed(), live.decks_at(table, players), event.rules)
        terms = matches.Terms(LIVE, players, dealt, facts, clock=event.clock)
    match = matches.start(terms)
    EventMatch.objects.create(match=match, pairing=pairing, number=number, first_seat=first_seat)
    for entry in (near, far):
        news.tell(event, entry, news.TABLE, timezone.now() + 2 * TIME_FOR_A_MOVE)


def match_of(event: Event, player: Player | None) -> Match | None:
    if player is None:
        return None
    in_event = EventMatch.objects.filter(pairing__event=event).values("match")
    return Match.objects.unfinished(player).filter(pk__in=in_event).order_by("pk").last()


def note_arrival(match: Match, seat: int) -> None:
    if not match.ending:
        came = EventMatch.objects.filter(pk=match.pk, **{f"came{seat}": False})
        came.update(**{f"came{seat}": True})
        subject = news.table_subject(Event(code=match.title_facts["event"]))
        notices.take_back(match.player_ids[seat], subject)


def end_stalled(event: Event, now: datetime) -> None:
    """No lock on the event is held here, and a move that gets in first simply wins the race."""
    running = EventMatch.objects.filter(pairing__event=event, match__ending="")
    gone = now - BOTH_AWAY_FOR
    is_unwanted = ~Q(pairing__ending="") | Q(pairing__event__status=Event.Status.CANCELLED)
    is_deserted = Q(match__live_table__seen0__lt=gone, match__live_table__seen1__lt=gone)
    is_late = Q(match__mode=AGAINST_COMPUTER, match__deadline__lt=now)
    stalled = running.filter(is_unwanted | is_deserted | is_late)
    if not stalled.exists():
        return
    make_up_for_outage(timezone.now())  # this process may be the first to be back
    for played in stalled.select_related("match", "pairing__event"):
        with suppress(StaleMoveError):
            _end(played)


def _end(played: EventMatch) -> None:
    match, pairing = played.match, played.pairing
    table = LiveTable.objects.filter(match=match).first()
    if pairing.ending or pairing.event.is_over:
        has_first_won = pairing.winner_id == pairing.first_id
        loser = 1 - played.first_seat if has_first_won else played.first_seat
        matches.forfeit(match, loser, Ending.STOPPED)
    elif table and table.seen0 and table.seen1:
        matches.forfeit(match, int(table.seen1 < table.seen0), Ending.LEFT)
    else:
        matches.forfeit(match, 0, Ending.TIMED_OUT)
    if table:
        announce_change(table)
