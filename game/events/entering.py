"""What a player can do: enter, check in, withdraw, and start a knockout of their own."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Player
from accounts.rate_limits import count_against
from game.errors import RefusedError
from game.events import rounds
from game.events.field import Field, locked
from game.events.models import Entry, Event

SOLO_FIELD = 8


def why_not(field: Field, player: Player | None) -> str:
    """Why this player, or a visitor, cannot enter or check in now."""
    event, own = field.event, field.entry_of(player.pk if player else None)
    if event.is_over:
        return _("This event is over.")
    if own and own.status == Entry.Status.REMOVED:
        return _("An organiser has removed you from this event.")
    is_late = event.status == Event.Status.RUNNING and event.round >= event.rounds_of_swiss
    has_played = own is not None and any(own.pk in each.result for each in field.pairings)
    if event.is_solo or (is_late and (has_played or field.free_bye is None)):
        return _("It is too late to enter.")
    if not (own or event.allows_guests or (player and not player.is_guest)):
        return _("This event is for members.")
    if field.is_full_without(own):
        return _("This event is full.")
    return ""


def enter(event: Event, player: Player) -> None:
    """It also checks them in, once check-in is open, and brings back someone who had left."""
    with locked(event) as field:
        event, own = field.event, field.entry_of(player.pk)
        is_now = event.is_checking_in or event.status == Event.Status.RUNNING
        status = Entry.Status.IN if is_now else Entry.Status.EXPECTED
        if own and own.status == status:
            return
        if refusal := why_not(field, player):
            raise RefusedError(refusal)
        bye = field.free_bye
        own = own or Entry(event=event, player=player, lot=rounds.new_lot())
        own.status = status
        own.save()
        if bye:
            bye.second, bye.ending, bye.winner = own, "", None
            bye.save()
        notices.take_back(player.pk, event.code)
        field.changed()


def withdraw(event: Event, player: Player) -> None:
    """A pairing of theirs that is under way is lost. Their results so far stand."""
    with locked(event) as field:
        own = field.entry_of(player.pk)
        if own is None or field.event.is_over or own.status == Entry.Status.REMOVED:
            return
        if field.event.status == Event.Status.PLANNED:
            own.delete()
        else:
            own.status = Entry.Status.WITHDRAWN
            own.save(update_fields=["status"])
        notices.take_back(player.pk, event.code)
        field.changed()


def solo_under_way(player: Player | None) -> Event | None:
    running = Event.objects.filter(is_solo=True, status=Event.Status.RUNNING)
    return running.filter(organiser=player).first() if player else None


@transaction.atomic
def start_solo(player: Player) -> Event:
    """A player has one at a time, so a second press gives the same one."""
    player.lock()
    if event := solo_under_way(player):
        return event
    count_against("new tables", player.pk)
    event = Event.objects.create(
        organiser=player,
        starts_at=timezone.now(),
        format=Event.Format.KNOCKOUT,
        filled_to=SOLO_FIELD,
        equal_decks=True,
        is_listed=False,
        is_solo=True,
    )
    Entry.objects.create(event=event, player=player, lot=rounds.new_lot())
    rounds.start(Field(event))
    return event
