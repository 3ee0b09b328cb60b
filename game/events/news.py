"""What an event puts in its players' inboxes."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Notice
from game.events.models import Entry, Event
from game.features import NoticeText
from game.modes import Action

CHECK_IN, TABLE, ABSENT = "event check-in", "event table", "event absent"
PLACED, CANCELLED, REMOVED = "event placed", "event cancelled", "event removed"


def table_subject(event: Event) -> str:
    """Not the event's code, since this one must call on the event's own pages too."""
    return f"table-{event.code}"


def tell(event: Event, entry: Entry, kind: str, calls_until: datetime | None = None) -> None:
    if entry.player_id and not event.is_solo:
        subject = table_subject(event) if kind == TABLE else event.code
        facts: dict[str, Any] = {"code": event.code, "name": event.name, "place": entry.place}
        notices.post(entry.player_id, subject, kind, None, calls_until=calls_until, **facts)


def _about_the_event(sentence: Callable[[], str]) -> Callable[[Notice], NoticeText]:
    def word(notice: Notice) -> NoticeText:
        page = Action(_("Look"), reverse("event", args=[notice.facts["code"]]))
        return NoticeText(sentence().format(**notice.facts), (page,))

    return word


def _table(notice: Notice) -> NoticeText:
    table = Action(_("Go to the table"), reverse("event_table", args=[notice.facts["code"]]))
    return NoticeText(
        _("Your match in {name} is dealt.").format(**notice.facts), (table,), leads=True
    )


KINDS: dict[str, Callable[[Notice], NoticeText]] = {
    TABLE: _table,
    CHECK_IN: _about_the_event(lambda: _("It is time to check in for {name}.")),
    ABSENT: _about_the_event(lambda: _("You missed your match in {name}, and were taken out.")),
    PLACED: _about_the_event(lambda: _("{name} is over, and you finished in place {place}.")),
    CANCELLED: _about_the_event(lambda: _("{name} has been called off.")),
    REMOVED: _about_the_event(lambda: _("An organiser has removed you from {name}.")),
}
