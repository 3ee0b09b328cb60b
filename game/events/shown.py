"""An event as its page shows it."""

from typing import Any, NamedTuple

from django.core.cache.backends.locmem import LocMemCache
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from accounts.models import Player
from game.events import entering, tables
from game.events.field import Field
from game.events.models import FEWEST_PLAYERS, Entry, Event, EventAct, Pairing
from game.events.standings import Line
from game.shown import fingerprint
from game.widgets.house_rules import departures

# For a few seconds only, since a player's name or portrait changes no event's version.
_drawn = LocMemCache(__name__, {"TIMEOUT": 10, "OPTIONS": {"MAX_ENTRIES": 50}})


class Table(NamedTuple):
    """`address` leads to the match under way, or else to the last one's review."""

    pairing: Pairing | None = None
    address: str = ""
    is_playing: bool = False

    @property
    def sides(self) -> list[tuple[Entry | None, int, bool]]:
        """Each entry, its wins, and whether it took the pairing."""
        if (pairing := self.pairing) is None:
            return [(None, 0, False)] * 2
        both = ((pairing.first, pairing.first_wins), (pairing.second, pairing.second_wins))
        return [
            (entry, wins, entry is not None and entry == pairing.winner) for entry, wins in both
        ]

    @property
    def note(self) -> str:
        notes: dict[str, str] = {
            Pairing.Ending.BYE: _("Bye"),
            Pairing.Ending.NO_SHOW: _("No-show"),
            Pairing.Ending.WITHDRAWAL: _("Withdrawal"),
            Pairing.Ending.CORRECTED: _("Set by an organiser"),
        }
        return notes.get(self.pairing.ending, "") if self.pairing else ""


class Round(NamedTuple):
    title: str
    tables: list[Table]


class Row(NamedTuple):
    place: int | None
    entry: Entry
    line: Line
    # For each Swiss round so far: "won", "lost", "playing", or "" if they were not paired.
    marks: list[str]


def _table(field: Field, pairing: Pairing) -> Table:
    if not (played := field.matches[pairing.pk]):
        return Table(pairing)
    match = played[-1].match
    if not match.ending:
        return Table(pairing, reverse("event_watch", args=[field.event.code, match.code]), True)
    return Table(pairing, reverse("review", args=[match.code]) if match.moves else "")


def _knockout_title(tables: int) -> str:
    named = {1: _("Final"), 2: _("Semi-finals"), 4: _("Quarter-finals")}
    return named.get(tables) or _("Last {count}").format(count=2 * tables)


def bracket(field: Field) -> list[Round]:
    """With the rounds that are still to be paired."""
    rounds = [[_table(field, pairing) for pairing in each] for each in field.knockout]
    while rounds and len(rounds[-1]) > 1:
        winners = [table.pairing.winner if table.pairing else None for table in rounds[-1]]
        coming = zip(winners[::2], winners[1::2], strict=True)
        rounds.append([Table(Pairing(first=first, second=second)) for first, second in coming])
    return [Round(_knockout_title(len(tables)), tables) for tables in rounds]


def swiss_round(field: Field, number: int) -> Round:
    title = _("Round {number}").format(number=number)
    return Round(title, [_table(field, each) for each in field.round(number)])


def rows(field: Field) -> list[Row]:
    last = min(field.event.round, field.event.rounds_of_swiss)
    marks: dict[tuple[int | None, int], str] = {}
    for pairing in field.pairings:
        for pk in (pairing.first_id, pairing.second_id):
            result = "won" if pk == pairing.winner_id else "lost"
            marks[pk, pairing.round] = result if pairing.ending else "playing"
    found, place, unplaced = [], 0, field.unplaced
    for line in field.standings:
        entry = field.entries[line.player]
        place += (is_placed := entry.pk not in unplaced)
        own = [marks.get((entry.pk, number), "") for number in range(1, last + 1)]
        found.append(Row(place if is_placed else None, entry, line, own))
    return sorted(found, key=lambda row: row.place is None)


def awaited(field: Field, *, is_in: bool = False) -> str:
    """What everyone is waiting for. The page adds the time of whatever comes next."""
    event = field.event
    if event.is_over:
        return _("This event has been called off.") if event.status == "cancelled" else ""
    if event.is_paused:
        return _("An organiser has paused the event. Nothing more is dealt until they go on.")
    if event.status == Event.Status.PLANNED:
        if timezone.now() < event.begins_at:
            return _("Check-in is open.") if event.is_checking_in and not is_in else ""
        count = 1 if event.filled_to >= FEWEST_PLAYERS else FEWEST_PLAYERS - len(field.still_in)
        return ngettext(
            "It begins as soon as {count} more player checks in.",
            "It begins as soon as {count} more players check in.",
            count,
        ).format(count=count) * (count > 0)
    if event.is_solo or not (count := len(field.open_pairings)):
        return ""
    return ngettext(
        "Waiting for {count} table to finish.", "Waiting for {count} tables to finish.", count
    ).format(count=count)


def stage(field: Field) -> str:
    event = field.event
    if event.status != Event.Status.RUNNING:
        return ""
    if field.knockout:
        return _knockout_title(len(field.knockout[-1]))
    return _("Round {number} of {count}").format(number=event.round, count=event.swiss_rounds)


def own_state(field: Field, own: Entry) -> str:
    """Where the viewer stands, while the event is not over."""
    event = field.event
    if own.status != Entry.Status.IN:
        later = _("You have entered. Come back to check in, in the half hour before it begins.")
        states: dict[str, str] = {
            Entry.Status.EXPECTED: _("You have not checked in.") if event.is_checking_in else later,
            Entry.Status.WITHDRAWN: _("You have withdrawn."),
            Entry.Status.ABSENT: _("You missed your match, so you are no longer being paired."),
        }
        return states.get(own.status, "")
    if event.status == Event.Status.PLANNED:
        return _("You are checked in. Stay on the site, and you are taken to your table.")
    latest = next((each for each in field.round(event.round) if own.pk in each.result), None)
    if field.knockout and (latest is None or (latest.ending and latest.winner != own)):
        return _("You are out of the knockout.")
    if latest is None:
        return _("You join in the next round.")
    if not latest.ending:
        other = latest.second if latest.first == own else latest.first
        return _("You play {name}.").format(name=other)
    if latest.ending == Pairing.Ending.BYE and field.free_bye:
        return _("You have a bye in this round, unless someone enters late and takes the seat.")
    if latest.ending == Pairing.Ending.BYE:
        return _("You have a bye in this round, which counts as a win.")
    return _("You won this round.") if latest.winner == own else _("You lost this round.")


def act_in_words(act: EventAct) -> str:
    result = _("{organiser} set the result of {pairing} in round {round}: {player} wins.")
    if act.entry is None:
        result = _("{organiser} set the result of {pairing} in round {round}: neither wins.")
    words = {
        "changed": _("{organiser} changed the event."),
        "started": _("{organiser} started it."),
        "paused": _("{organiser} paused it."),
        "resumed": _("{organiser} let it go on."),
        "cancelled": _("{organiser} called it off."),
        "removed": _("{organiser} removed {player}."),
        "readmitted": _("{organiser} let {player} back in."),
        "corrected": result,
    }[act.kind]
    return words.format(
        organiser=act.organiser or _("A former player"),
        player=act.entry or _("A former player"),
        round=act.pairing and act.pairing.round,
        pairing=act.pairing,
    )


def mark_of(event: Event) -> str:
    """It changes whenever the page would, by the event's version or by the hour."""
    return f"{event.version}-{event.is_checking_in:d}-{timezone.now() >= event.begins_at:d}"


def acts_of(event: Event) -> list[tuple[EventAct, str]]:
    acts = event.acts.select_related(
        "organiser", "entry__player", "pairing__first__player", "pairing__second__player"
    )
    return [(act, act_in_words(act)) for act in acts]


def lists(field: Field, chosen: int | None, *, on_screen: bool) -> SafeString:
    """The players, standings, tables and bracket, which are the same for every viewer.

    A large event's take a tenth of a second to draw, and all its pages ask at once.
    """
    event = field.event
    key = fingerprint(event.code, mark_of(event), chosen, on_screen, get_language())
    if (html := _drawn.get(key)) is None:
        numbers = range(1, min(event.round, event.rounds_of_swiss) + 1)
        holding = (Entry.Status.EXPECTED, Entry.Status.IN)
        entrants = (each for each in field.entries.values() if each.status in holding)
        context = {
            "event": event,
            "on_screen": on_screen,
            "stage": stage(field),
            "entrants": sorted((each for each in entrants if each.can_play), key=lambda e: e.pk),
            "rows": rows(field) if numbers else [],
            "swiss": swiss_round(field, chosen or len(numbers)),
            "numbers": numbers,
            "chosen": chosen,
            "bracket": bracket(field),
            "acts": acts_of(event),
        }
        _drawn.set(key, html := render_to_string("game/events/lists.html", context))
    return SafeString(html)


def page_context(
    event: Event, viewer: Player | None, asked: str = "", *, on_screen: bool = False
) -> dict[str, Any]:
    """`asked` is the number of a Swiss round to show in place of the latest."""
    field, numbers = Field(event), range(1, min(event.round, event.rounds_of_swiss) + 1)
    chosen = next((number for number in numbers if str(number) == asked), None)
    own = field.entry_of(viewer.pk if viewer else None)
    is_out = own is None or own.status != Entry.Status.IN
    is_early = own is not None and own.status == Entry.Status.EXPECTED and not event.is_checking_in
    coming = event.next_round_at if event.round and event.next_round_at else event.begins_at
    podium = [each for each in field.entries.values() if each.place and each.place <= 3]
    return {
        "event": event,
        "on_screen": on_screen,
        "mark": mark_of(event),
        "chosen": chosen,
        "house_rules": departures(event.rules),
        "stage": stage(field),
        "awaited": awaited(field, is_in=not is_out),
        "seconds_to_go": round((coming - timezone.now()).total_seconds()),
        "own": own,
        "own_state": own_state(field, own) if own and not event.is_over else "",
        "has_match": own is not None and tables.match_of(event, viewer) is not None,
        "wants_in": is_out and not (is_early or event.is_over or event.is_solo),
        "refusal": entering.why_not(field, viewer) if is_out else "",
        "podium": sorted(podium, key=lambda entry: entry.place or 0),
        "lists": lists(field, chosen, on_screen=on_screen),
    }
