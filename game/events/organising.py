"""What an organiser can do. Every act goes on the event's record."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Player
from game.errors import RefusedError
from game.events import news, results, rounds
from game.events.field import Field, locked
from game.events.models import CHECK_IN_FOR, Entry, Event, EventAct, Pairing
from game.shown import check_shown, fingerprint

PERMISSION = "game.add_event"


def may_organise(player: Player | None, event: Event | None = None) -> bool:
    """Any organiser may run any event, so that an evening does not hang on one person."""
    if player is None or player.is_guest or (event and event.is_solo):
        return False
    return player.has_perm(PERMISSION)


def settings_mark(event: Event) -> str:
    return fingerprint(event.starts_at, *(getattr(event, name) for name in rounds.SETTINGS))


def _record(field: Field, organiser: Player, kind: str, **facts: Any) -> None:
    EventAct.objects.create(event=field.event, organiser=organiser, kind=kind, **facts)
    field.changed()


def _refuse_unless(field: Field, *statuses: str) -> None:
    if field.event.status not in statuses:
        is_over = field.event.is_over
        raise RefusedError(_("This event is over.") if is_over else _("This event has begun."))


def change(event: Event, organiser: Player, shown: str, **settings: Any) -> None:
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED)
        refusal = _("Someone has just changed this event. Save again to replace their changes.")
        check_shown(shown, settings_mark(field.event), refusal)
        if settings["most_players"] < field.event.entries.exclude(status="removed").count():
            raise RefusedError(_("More players than that have already entered."))
        if settings["starts_at"] - CHECK_IN_FOR > timezone.now():  # check-in has not opened
            field.event.entries.filter(status=Entry.Status.IN).update(status=Entry.Status.EXPECTED)
            rounds.stop_calling(field.event)
            settings["has_called_check_in"] = False
        field.changed(**settings, held_until=None)
        _record(field, organiser, "changed")


def start_now(event: Event, organiser: Player) -> None:
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED)
        if not rounds.can_start(field):
            raise RefusedError(_("Too few players have checked in."))
        rounds.start(field)
        _record(field, organiser, "started")


def pause(event: Event, organiser: Player, *, is_paused: bool) -> None:
    """Matches under way go on, and nothing more is dealt."""
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED, Event.Status.RUNNING)
        if field.event.is_paused != is_paused:
            # An event that was held before its start has its time to gather players again.
            is_planned = field.event.status == Event.Status.PLANNED
            waits_until = timezone.now() + rounds.WAITS_FOR if is_planned else None
            field.changed(is_paused=is_paused, next_round_at=waits_until)
            _record(field, organiser, "paused" if is_paused else "resumed")


def cancel(event: Event, organiser: Player, reason: str) -> None:
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED, Event.Status.RUNNING)
        rounds.cancel(field)
        _record(field, organiser, "cancelled", reason=reason)


def remove(event: Event, organiser: Player, entry_id: int, reason: str) -> None:
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED, Event.Status.RUNNING)
        if (entry := field.entries.get(entry_id)) is None:
            raise RefusedError(_("That player is no longer in this event."))
        if entry.status != Entry.Status.REMOVED:
            entry.status = Entry.Status.REMOVED
            entry.save(update_fields=["status"])
            news.tell(field.event, entry, news.REMOVED)
            _record(field, organiser, "removed", entry=entry, reason=reason)


def readmit(event: Event, organiser: Player, entry_id: int) -> None:
    """They may then check in again by themselves."""
    with locked(event) as field:
        _refuse_unless(field, Event.Status.PLANNED, Event.Status.RUNNING)
        entry = field.entries.get(entry_id)
        if entry and entry.status == Entry.Status.REMOVED:
            if field.is_full_without(entry):
                raise RefusedError(_("This event is full."))
            entry.status = Entry.Status.IN if entry.computer else Entry.Status.EXPECTED
            entry.save(update_fields=["status"])
            notices.take_back(entry.player_id, field.event.code)
            _record(field, organiser, "readmitted", entry=entry)


def can_be_corrected(field: Field, pairing: Pairing) -> bool:
    """Not once a knockout round has been paired from it."""
    event = field.event
    is_built_on = bool(field.knockout) and pairing.round < event.round
    return pairing.second_id is not None and not is_built_on and event.status != "cancelled"


def correct(
    event: Event, organiser: Player, pairing_id: int, winner_id: int | None, shown: str, reason: str
) -> None:
    with locked(event) as field:
        pairing = next((each for each in field.pairings if each.pk == pairing_id), None)
        if pairing is None or not can_be_corrected(field, pairing):
            raise RefusedError(_("That result can no longer be changed."))
        if winner_id not in (pairing.first_id, pairing.second_id, None):
            raise RefusedError(_("Choose one of the two players, or neither."))
        if pairing.ending and pairing.winner_id == winner_id:
            return
        check_shown(shown, pairing.result_mark, _("That result has just changed. Look again."))
        winner, wins = field.entries.get(winner_id or 0), (pairing.first_wins, pairing.second_wins)
        results.decide(field, pairing, Pairing.Ending.CORRECTED, winner, wins)
        if winner and winner.status == Entry.Status.ABSENT and pairing.round == field.event.round:
            winner.status = Entry.Status.IN  # or they would lose the next round too
            winner.save(update_fields=["status"])
            notices.take_back(winner.player_id, field.event.code)
        _record(field, organiser, "corrected", pairing=pairing, entry=winner, reason=reason)
        if field.event.status == Event.Status.FINISHED:
            rounds.give_places(field)
