"""The organiser's pages: the form, and the desk from which an event is run."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.players import ensure_player
from game.errors import RefusedError
from game.events import organising, shown, views
from game.events.field import Field
from game.events.forms import ActForm, EventForm
from game.events.models import Event
from game.views.refusals import View, shown_by


def for_organisers(view: View) -> View:
    @wraps(view)
    def allowed(request: HttpRequest, **kwargs: str) -> HttpResponse:
        if request.user.has_perm(organising.PERMISSION):
            return view(request, **kwargs)
        return render(request, "game/events/not_an_organiser.html", status=403)

    return require_http_methods(["GET", "HEAD", "POST"])(never_cache(login_required(allowed)))


def _find(code: str) -> Event:
    if (event := views.find(code)).is_solo:
        raise Http404
    return event


@for_organisers
def new(request: HttpRequest) -> HttpResponse:
    form = EventForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        event = Event.objects.create(organiser=ensure_player(request), **form.settings)
        messages.success(request, _("The event is made. Send its link to your players."))
        return redirect(event)
    return render(request, "game/events/form.html", {"form": form})


@for_organisers
def change(request: HttpRequest, code: str) -> HttpResponse:
    event = _find(code)
    if event.status != Event.Status.PLANNED:
        messages.warning(request, _("An event can be changed only before it begins."))
        return redirect(event)
    form = EventForm(request.POST if request.method == "POST" else None, event=event)
    if form.is_valid():
        try:
            organising.change(event, ensure_player(request), shown_by(request), **form.settings)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(event)
    context = {"form": form, "event": event, "shown": organising.settings_mark(event)}
    return render(request, "game/events/form.html", context)


@for_organisers
def desk(request: HttpRequest, code: str) -> HttpResponse:
    event = _find(code)
    if request.method == "POST":
        try:
            _act(request, event)
        except RefusedError as refusal:
            messages.warning(request, str(refusal))
        return redirect("event_desk", code)
    field = Field(event)
    correctable = [each for each in field.pairings if organising.can_be_corrected(field, each)]
    context = {
        "event": event,
        "stage": shown.stage(field),
        "awaited": shown.awaited(field),
        "acts": shown.acts_of(event),
        "entries": sorted(field.entries.values(), key=lambda entry: entry.name.lower()),
        "correctable": sorted(correctable, key=lambda each: (-each.round, each.number)),
    }
    return render(request, "game/events/desk.html", context)


def _act(request: HttpRequest, event: Event) -> None:
    form, organiser = ActForm(request.POST), ensure_player(request)
    if not form.is_valid():
        raise RefusedError(_("Nothing was done. A reason may have 200 characters at most."))
    entry, pairing, reason = (form.cleaned_data[name] for name in ("entry", "pairing", "reason"))
    acts: dict[str, Callable[[], None]] = {
        "start": lambda: organising.start_now(event, organiser),
        "pause": lambda: organising.pause(event, organiser, is_paused=True),
        "resume": lambda: organising.pause(event, organiser, is_paused=False),
        "cancel": lambda: organising.cancel(event, organiser, reason),
        "remove": lambda: organising.remove(event, organiser, entry, reason),
        "readmit": lambda: organising.readmit(event, organiser, entry),
        "correct": lambda: organising.correct(
            event, organiser, pairing, entry, shown_by(request), reason
        ),
    }
    if (act := acts.get(request.POST.get("act", ""))) is None:
        raise RefusedError(_("Nothing was done. Use one of the buttons on this page."))
    act()
    messages.success(request, _("It is done, and on the event's record."))
