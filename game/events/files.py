"""An event as a calendar file, and its results as a spreadsheet."""

import csv
import io
import re
from datetime import timedelta
from math import ceil, log2
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from game.events.field import Field
from game.events.models import Event

# A guess, for the calendar alone.
A_MATCH_TAKES, LIKELY_FIELD = timedelta(minutes=10), 16
# What a spreadsheet would take for a formula, a number, a truth value or a date.
NOT_PLAIN_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-. /]?\d+$",
    re.IGNORECASE,
)


def calendar(event: Event, address: str) -> bytes:
    """A weekly series is one entry, in the organiser's zone."""
    import icalendar  # few requests need it, and it is slow to load

    knockout = {Event.Format.KNOCKOUT: LIKELY_FIELD, Event.Format.BOTH: event.cut}
    rounds = event.rounds_of_swiss + ceil(log2(knockout.get(Event.Format(event.format), 1)))
    entry, start = icalendar.Event(), event.starts_at
    for name, value in {
        "uid": f"{event.series}@pazaak",
        "dtstamp": timezone.now(),
        "sequence": event.version,
        "dtstart": start.astimezone(ZoneInfo(event.zone)) if event.is_weekly else start,
        "duration": A_MATCH_TAKES * rounds * event.best_of,
        "summary": event.title,
        "description": "\n\n".join(filter(None, (event.about, address))),
        "url": address,
        "status": "CANCELLED" if event.status == Event.Status.CANCELLED else "CONFIRMED",
        **({"rrule": {"freq": "weekly"}} if event.is_weekly else {}),
    }.items():
        entry.add(name, value)
    whole = icalendar.Calendar()
    whole.add("prodid", "-//Pazaak//Events//EN")
    whole.add("version", "2.0")
    whole.add_component(entry)
    whole.add_missing_timezones(start.date(), start.date() + timedelta(days=3650))
    return bytes(whole.to_ical())


def as_text(name: str) -> str:
    return f"'{name}" if NOT_PLAIN_TEXT.match(name) else name


def results(field: Field) -> bytes:
    """With the mark by which spreadsheets know UTF-8."""
    event, text = field.event, io.StringIO()
    numbers, sheet = range(1, event.round + 1), csv.writer(text)
    headings = [_("Place"), _("Name"), _("Computer"), _("Points"), _("Buchholz")]
    headings.append(_("Sonneborn–Berger"))
    for number in numbers:
        headings += [_("Round {number}").format(number=number), _("Result")]
    sheet.writerow(headings)
    met = {(pk, each.round): each for each in field.pairings for pk in each.result[:2]}
    places = field.places
    for line in sorted(field.standings, key=lambda line: places.get(line.player, len(places) + 1)):
        entry = field.entries[line.player]
        row: list[object] = [
            places.get(entry.pk, ""),
            as_text(entry.name),
            int(bool(entry.computer)),
        ]
        row += line[1:] if event.rounds_of_swiss else [""] * 3
        for pairing in (met.get((entry.pk, number)) for number in numbers):
            other = pairing and (pairing.second if pairing.first == entry else pairing.first)
            point = int(pairing.winner == entry) if pairing and pairing.ending else ""
            row += [as_text(other.name) if other else "", point]
        sheet.writerow(row)
    return text.getvalue().encode("utf-8-sig")
