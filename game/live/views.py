"""A live table's pages: the waiting room, the match, and the actions around them."""

import random
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import notices
from accounts.players import current_player, ensure_player
from game.decks import EQUAL_DECK, ready_deck, remember_deck
from game.errors import RefusedError
from game.live import actions, capacity, queue, reminders
from game.live.forms import TermsForm
from game.live.lobby import WANTS_EQUAL_DECKS
from game.live.mode import LiveMode, table_of
from game.live.models import LiveTable
from game.live.phrases import PHRASES
from game.live.room import NOTICES, page_name, room_context
from game.modes import mode_of
from game.practice import actions as practice
from game.storage.rows import rows_where
from game.table.shown_match import names_of
from game.table.updates import TableUpdates
from game.table.views import page_context, seated
from game.views.decks import deck_page
from game.views.links import qr_code, shareable
from game.views.refusals import shown_by
from game.widgets.pickers import DeckForm
from game.words.teller import Teller

# Uneven, so that those who came together do not all try again together.
RETRY_SECONDS = range(30, 61)


def _table(request: HttpRequest, code: str) -> tuple[LiveTable, int | None]:
    if (table := actions.load_table(code)) is None:
        raise Http404
    player = current_player(request)
    return table, table.seat_of(player.pk if player else None)


@require_POST
def new_table(request: HttpRequest, kind: str) -> HttpResponse:
    if capacity.is_full():
        messages.warning(
            request, " ".join((_(capacity.FULL), _("The computer has a seat free meanwhile.")))
        )
        return redirect("lobby")
    equal_decks = {"own": False, "equal": True}.get(request.POST.get("decks", ""))
    table = actions.open_table(ensure_player(request), kind, equal_decks=equal_decks)
    if equal_decks is not None:
        request.session[WANTS_EQUAL_DECKS] = equal_decks
    reminders.start_asking(request.session)
    return redirect(table)


@require_safe
@never_cache
def reminder(request: HttpRequest) -> HttpResponse:
    """Other pages ask this every few seconds, until it answers that no table is waiting."""
    if player := current_player(request):
        queue.keep_place(player)
    if not (found := reminders.own_tables(player) if player else []):
        return HttpResponse(status=204)
    shown = [each for each in found if each.is_urgent] or [each for each in found if each.is_queued]
    return render(request, "game/live/reminder.html", {"reminder": next(iter(shown), None)})


@require_safe
@never_cache
def longest_waiting(request: HttpRequest) -> HttpResponse:
    viewer = player.pk if (player := current_player(request)) else None
    if tables := queue.tables_open_to([viewer])[viewer]:
        return redirect(tables[0])
    messages.info(request, _("They have just found an opponent, or left."))
    return redirect("lobby")


@require_safe
@never_cache
def table_page(request: HttpRequest, code: str) -> HttpResponse:
    if not capacity.has_room_to_wait() and any(
        not (row.match_id or row.is_closed) for row in rows_where(LiveTable, "code", code)
    ):
        again = str(random.choice(RETRY_SECONDS))
        headers = {"Retry-After": again, "Refresh": again}
        return HttpResponse(_site_full_page(get_language()), status=503, headers=headers)
    table, seat = _table(request, code)
    if table.is_closed:
        messages.info(request, _(NOTICES["closed"]))
        return redirect("lobby")
    if notice := NOTICES.get(request.GET.get("notice", "")):
        messages.info(request, _(notice))
        return redirect(table)
    if table.match is None:
        return _room(request, table, seat)
    mode, shown = mode_of(table.match), TableUpdates(table.match, seat)
    seen = mode.arrive(table.match, seat) if seat is not None and isinstance(mode, LiveMode) else 0
    parts, opening = shown.unfolding(seen) if seen else (shown.parts(), "")
    context = page_context(request, table.match, seat, parts) | {"opening": opening}
    context["names"] = names_of(table.match)
    context |= {"table": table, "page": page_name(table, seat), "phrases": PHRASES.items()}
    if not table.match.ending:
        context["turn"] = Teller(names_of(table.match), seat).whose_turn(
            table.match.game.state.turn
        )
    return render(request, "game/live/table.html", context)


@cache
def _site_full_page(language: str) -> str:
    """It opens no socket and reads no session, so any number can be sent."""
    return render_to_string("game/live/full.html", {"full": _(capacity.FULL)})


def _room(request: HttpRequest, table: LiveTable, seat: int | None, **shown: Any) -> HttpResponse:
    player = current_player(request)
    link, choice = shareable(request, table.get_absolute_url()), actions.deck_choice(table, player)
    context = room_context(table, seat) | {
        "page": page_name(table, seat),
        "link": link,
        "return_to": table.get_absolute_url(),
        "deck": EQUAL_DECK if table.equal_decks else ready_deck(player, *choice),
    }
    if seat is not None:
        reminders.start_asking(request.session)
        notices.mark_seen(notices.about(player.pk if player else None, table.code))
    if seat == 0 and not table.player1:
        initial = table.rules._asdict() | vars(table)
        context |= {
            "qr": qr_code(link),
            "terms": TermsForm(initial=initial),
            "on_lan": settings.ON_LAN,
            "is_local": urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1"),
        }
    elif seat is None and not table.player1:
        context["form"] = DeckForm(player, *choice)
    return render(request, "game/live/room.html", context | shown)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    table, seat = _table(request, code)
    if table.is_closed:
        return redirect(table)
    player = current_player(request)
    mode, supply = actions.deck_choice(table, player)
    form = DeckForm(player, mode, supply, request.POST)
    if "deck" in request.POST and not form.is_valid() and not table.player1:
        return _room(request, table, seat, form=form)
    player = ensure_player(request)
    if form.is_valid():
        remember_deck(player, mode, form.cleaned_data["deck"])
    try:
        actions.join(table, player, shown_by(request))
    except RefusedError as refusal:
        messages.warning(request, str(refusal))
    return redirect(table)


@require_POST
def terms(request: HttpRequest, code: str) -> HttpResponse:
    table, seat = _table(request, code)
    if seat != 0 or table.kind == LiveTable.Kind.QUICK:
        raise Http404
    form = TermsForm(request.POST)
    try:
        if not form.is_valid():
            fields = ", ".join(str(form[name].label) for name in form.errors)
            raise RefusedError(
                _("Choose one of the offered values for {fields}.").format(fields=fields)
            )
        all_cards = form.cleaned_data["all_cards"] and settings.ON_LAN
        actions.change_terms(table, **form.terms, all_cards=all_cards)
    except RefusedError as refusal:
        messages.warning(request, str(refusal))
    return redirect(table)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def meanwhile(request: HttpRequest, code: str) -> HttpResponse:
    """A practice match whose page also keeps the player's place at their empty table."""
    table, seat = _table(request, code)
    if seat != 0 or table.player1 or table.is_closed:
        return redirect(table)
    if request.method == "POST":
        return redirect(f"{request.path}?match={practice.play_now(table.player0).code}")
    match, seat = seated(request, request.GET.get("match", ""))
    if match.mode != practice.MODE:
        raise Http404
    context = page_context(request, match, seat, TableUpdates(match, seat).parts())
    context |= {"queued_at": table, "queue_page": page_name(table, 0)}
    return render(request, "game/live/meanwhile.html", context)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    table, seat = _table(request, code)
    if seat is not None:
        if table.is_playing:
            messages.warning(
                request, _("The cards had just been dealt. To leave now, quit the match.")
            )
            return redirect(table)
        actions.leave(table, seat)
    return redirect("lobby")


@require_POST
def free_seat(request: HttpRequest, code: str) -> HttpResponse:
    table, seat = _table(request, code)
    if seat != 0:
        raise Http404
    try:
        actions.free_seat(table, shown_by(request))
    except RefusedError as refusal:
        messages.warning(request, str(refusal))
    return redirect(table)


@require_http_methods(["GET", "HEAD", "POST"])
def deck(request: HttpRequest, code: str = "") -> HttpResponse:
    table = _table(request, code)[0] if code else None
    mode, supply = actions.deck_choice(table, current_player(request))
    title = _("All cards") if table and table.all_cards else _("Online")
    return deck_page(request, mode, supply, table.get_absolute_url() if table else "lobby", title)


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    if table := table_of(match):
        actions.ask_rematch(table, seat)
        return redirect(table)
    pair = LiveTable.objects.filter(player0=match.player0_id, player1=match.player1_id)
    return redirect(pair.exclude(match=None).last() or "lobby")
