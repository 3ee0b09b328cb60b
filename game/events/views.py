"""The pages that players and onlookers see."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import date
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import notices
from accounts.models import Player
from accounts.players import current_player, ensure_player
from game.errors import RefusedError
from game.events import entering, files, news, running, shown, tables
from game.events.field import Field
from game.events.models import Entry, Event, EventMatch
from game.events.organising import may_organise
from game.modes import mode_of
from game.table.updates import TableUpdates
from game.table.views import page_context, sit_down
from game.views.links import qr_code, shareable
from game.widgets.pages import page_of

COMING_SHOWN, PAST_A_PAGE = 30, 10


def find(code: str) -> Event:
    return get_object_or_404(Event, code=code)


def known_to(viewer: Player | None) -> QuerySet[Any]:
    """Those that are listed, and any other that the viewer has entered or may run."""
    events = Event.objects.filter(is_solo=False)
    if not may_organise(viewer):
        entered = Entry.objects.filter(player=viewer.pk if viewer else 0).values("event")
        events = events.filter(Q(is_listed=True) | Q(pk__in=entered))
    return with_entered(events)


def with_entered(events: QuerySet[Event]) -> QuerySet[Any]:
    is_entered = Q(entries__status__in=(Entry.Status.EXPECTED, Entry.Status.IN))
    return events.annotate(entered=Count("entries", filter=is_entered))


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    viewer = current_player(request)
    events = known_to(viewer)
    coming = events.filter(status__in=("planned", "running")).order_by("starts_at")
    paging = page_of(events.filter(status="finished").order_by("-ended_at"), request, PAST_A_PAGE)
    winners = Entry.objects.filter(event__in=[each.pk for each in paging.rows], place=1)
    by_event = {entry.event_id: entry for entry in winners.select_related("player")}
    context = {
        "coming": coming[:COMING_SHOWN],
        "past": [(event, by_event.get(event.pk)) for event in paging.rows],
        "paging": paging,
        "solo": entering.solo_under_way(viewer),
        "may_organise": may_organise(viewer),
    }
    return render(request, "game/events/overview.html", context)


@require_safe
@never_cache
def page(request: HttpRequest, code: str, on_screen: bool = False) -> HttpResponse:
    """It asks again every two seconds, with the mark of what it shows."""
    event, viewer = find(code), None if on_screen else current_player(request)
    if event.is_solo and not event.is_over:
        running.advance(event)
        event.refresh_from_db()
    is_poll = bool(request.headers.get("HX-Request"))
    if is_poll and request.GET.get("shown") == shown.mark_of(event):
        return HttpResponse(status=204)
    context = shown.page_context(event, viewer, request.GET.get("round", ""), on_screen=on_screen)
    link = shareable(request, event.get_absolute_url())
    context |= {"link": link, "return_to": event.get_absolute_url()}
    if on_screen and not event.round:
        context["qr"] = qr_code(link)
    if viewer:
        notices.about(viewer.pk, event.code).filter(is_seen=False).update(is_seen=True)
    if is_poll:
        return render(request, "game/events/state.html", context)
    when = _("{day}, {time} UTC").format(
        day=date(event.starts_at, _("j M Y")), time=f"{event.starts_at:%H:%M}"
    )
    context["description"] = " · ".join(filter(None, (when, event.format_in_words, event.about)))
    context["may_organise"] = may_organise(viewer, event)
    return render(request, f"game/events/{'screen' if on_screen else 'page'}.html", context)


@require_POST
def enter(request: HttpRequest, code: str) -> HttpResponse:
    event = find(code)
    try:
        if current_player(request) is None and (refusal := entering.why_not(Field(event), None)):
            raise RefusedError(refusal)
        entering.enter(event, ensure_player(request))
    except RefusedError as refusal:
        messages.warning(request, str(refusal))
    return redirect(event)


@require_POST
def withdraw(request: HttpRequest, code: str) -> HttpResponse:
    event = find(code)
    if player := current_player(request):
        entering.withdraw(event, player)
    return redirect(event)


@require_POST
def start_solo(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if old := entering.solo_under_way(player):  # they may have lost, and not looked since
        running.advance(old)
    return redirect(entering.start_solo(player))


@require_safe
@never_cache
def own_table(request: HttpRequest, code: str) -> HttpResponse:
    event, player = find(code), current_player(request)
    if match := tables.match_of(event, player):
        tables.note_arrival(match, match.seat_of(player) or 0)
        return sit_down(request, match)
    notices.take_back(player.pk if player else None, news.table_subject(event))
    return redirect(event)


@require_safe
@never_cache
def watch(request: HttpRequest, code: str, match_code: str) -> HttpResponse:
    """A match against the computer has no socket, so those who watch one ask for it."""
    found = EventMatch.objects.filter(pairing__event__code=code).select_related("match")
    match = get_object_or_404(found, match__code=match_code).match
    is_poll = bool(request.headers.get("HX-Request"))
    if not is_poll and match.seat_of(current_player(request)) is not None and not match.ending:
        return redirect("event_table", code)
    if elsewhere := mode_of(match).played_elsewhere(match):
        return redirect(elsewhere)
    updates = TableUpdates(match, None)
    if is_poll:
        is_current = request.GET.get("version") == str(match.version)
        return HttpResponse(status=204) if is_current else HttpResponse(updates.whole())
    context = page_context(request, match, None, updates.parts())
    return render(request, "game/events/watch.html", context)


def _file(event: Event, content: bytes, content_type: str, suffix: str) -> HttpResponse:
    name = f"{slugify(event.title) or 'event'}-{event.starts_at:%Y-%m-%d}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(content, f"{content_type}; charset=utf-8", headers=headers)


@require_safe
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    event = find(code)
    path = (
        reverse("event_series", args=[event.series])
        if event.is_weekly
        else event.get_absolute_url()
    )
    return _file(event, files.calendar(event, shareable(request, path)), "text/calendar", "ics")


@require_safe
@never_cache
def series(request: HttpRequest, code: str) -> HttpResponse:
    """One address for a weekly event: the one being played, or else the next, or else the last."""
    events = Event.objects.filter(series=code).order_by("starts_at")
    if event := events.filter(status__in=("planned", "running")).first() or events.last():
        return redirect(event)
    raise Http404


@require_safe
@never_cache
def results(request: HttpRequest, code: str) -> HttpResponse:
    event = find(code)
    return _file(event, files.results(Field(event)), "text/csv", "csv")
