from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from django.db.models import Count, Q
from django.templatetags.static import static
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game.events import news, organising, running, views
from game.events.models import CHECK_IN_FOR, Entry, Event, EventAct
from game.features import (
    Announcement,
    Feature,
    HomeTile,
    ManualSection,
    NavLink,
    Panel,
    PlayerData,
    portraits_copied,
    register,
)
from game.shown import fingerprint

TROPHIES_SHOWN, IN_THE_LOBBY = 12, 3
SOON, LATELY = timedelta(days=1), timedelta(days=2)


def _trophies(player: Player) -> Iterator[Panel]:
    """Against computer players alone, only a win is kept."""
    placed = Entry.objects.filter(Q(place=1) | Q(place__lte=3, event__is_solo=False), player=player)
    sized = placed.annotate(field=Count("event__entries__place")).select_related("event")
    shown = sized.order_by("event__is_solo", "-event__ended_at")[:TROPHIES_SHOWN]
    if not player.is_off_boards and (found := list(shown)):
        yield Panel(15, "game/events/trophies.html", {"entries": found, "owner": player})


@register
class Events(Feature):
    online_tabs = [NavLink(25, "events", gettext_lazy("Events"))]
    home_panels = [Panel(45, "game/events/home.html")]
    notice_kinds = news.KINDS
    groups = {"Organisers": [organising.PERMISSION]}
    tick_seconds = 0.5
    player_data = [
        PlayerData("events_entered", Entry, ("event__name", "event__starts_at", "status", "place")),
        PlayerData("events_made", Event, ("name", "about", "starts_at"), False, None, "organiser"),
        PlayerData(
            "acts_as_organiser",
            EventAct,
            ("event__name", "kind", "reason", "at"),
            player_field="organiser",
        ),
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        entered = Entry.objects.filter(player=player, status__in=("expected", "in"))
        near = Q(event__status="planned", event__starts_at__lte=timezone.now() + SOON)
        for entry in entered.filter(near | Q(event__status="running")).select_related("event")[:3]:
            event = entry.event
            picture, address = static("art/trophy.svg"), event.get_absolute_url()
            yield HomeTile(event.title, event.format_in_words, picture, address, 12)

    def lobby(self, player: Player | None) -> Iterator[Panel]:
        coming = Event.objects.filter(
            status__in=("planned", "running"), is_solo=False, is_listed=True
        )
        if found := list(views.with_entered(coming).order_by("starts_at")[:IN_THE_LOBBY]):
            yield Panel(30, "game/events/coming.html", {"events": found})

    def medal_case(self, player: Player) -> Iterator[Panel]:
        return _trophies(player)

    def public_profile(self, player: Player) -> Iterator[Panel]:
        return _trophies(player)

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(54, "events", _("Events"), "game/events/manual.html")

    def announcements(self) -> Iterator[Announcement]:
        """Only of events that are listed."""
        now, listed = timezone.now(), Event.objects.filter(is_listed=True, is_solo=False)
        for event in listed.filter(status="planned", starts_at__gt=now - CHECK_IN_FOR):
            key = f"{event.code} {event.starts_at.timestamp():.0f}"  # a new hour is news too
            text = " · ".join(filter(None, (event.format_in_words, event.about)))
            if event.is_checking_in:
                key, text = f"{key} check-in", _("Check-in is open.")
            address = event.get_absolute_url()
            yield Announcement("events", key, event.name, text, address, event.starts_at)
        for event in listed.filter(status="finished", ended_at__gt=now - LATELY):
            podium = (
                event.entries.filter(place__lte=3).select_related("player").order_by("place", "pk")
            )
            text = "\n".join(f"{entry.place}. {entry.name}" for entry in podium)
            key = f"{event.code} {fingerprint([(each.place, each.pk) for each in podium])}"
            yield Announcement("results", key, event.name, text, event.get_absolute_url())
        for event in listed.filter(status="cancelled", ended_at__gt=now - LATELY):
            key, text = f"{event.code} off", _("This event has been called off.")
            yield Announcement("events", key, event.name, text, event.get_absolute_url())

    def tick(self) -> None:
        running.advance_all()

    def prune(self, idle_since: datetime) -> None:
        """A knockout against the computer is kept only if its player won it."""
        won = Entry.objects.filter(place=1, player__isnull=False).values("event")
        ended = Event.objects.filter(is_solo=True, ended_at__lt=idle_since)
        ended.exclude(pk__in=won).delete()

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        return portraits_copied(Entry, addresses)
