"""The table of a match: showing it, moving, quitting and restarting."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import PORTRAITS, Player
from accounts.players import current_player
from accounts.rate_limits import count_against
from game import matches
from game.engine.cards import CARDS
from game.engine.errors import PazaakError
from game.engine.moves import parse_move
from game.errors import RefusedError, StaleMoveError
from game.features import features
from game.models import Match
from game.modes import mode_of
from game.shown import PageChangedError
from game.storage.rows import rows_where
from game.table.layout import layout
from game.table.parts import Parts
from game.table.shown_match import room_of, seated_players, shown_match, twist_of
from game.table.updates import TableUpdates, deal_hash
from game.widgets.house_rules import departures

JUST_DEALT = "just_dealt"
STALE = gettext_noop("The match had already moved on. This is the table as it is now.")


def sit_down(request: HttpRequest, match: Match) -> HttpResponse:
    """Send a player to a match. A new one unfolds from its first card."""
    if match.version == 0:
        request.session[JUST_DEALT] = match.code
    return redirect(match)


def find_match(code: str) -> Match:
    for match in rows_where(Match, "code", code):
        return match
    raise Http404


def seated(request: HttpRequest, code: str) -> tuple[Match, int]:
    """A match and the asker's seat in it. To anyone else it does not exist."""
    match = find_match(code)
    seat = match.seat_of(player := current_player(request))
    if seat is None:
        raise Http404
    setattr(match, f"player{seat}", player)
    return match, seat


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    match = find_match(code)
    if (seat := match.seat_of(current_player(request))) is None:
        if not match.is_public:
            raise Http404
        return redirect("replay", code)
    if elsewhere := mode_of(match).played_elsewhere(match):
        return redirect(elsewhere)
    shown = TableUpdates(match, seat)
    if request.headers.get("HX-Request"):
        is_current = request.GET.get("version") == str(match.version)
        return HttpResponse(status=204) if is_current else HttpResponse(shown.whole())
    parts, opening = shown.parts(), ""
    if request.session.get(JUST_DEALT) == code:
        del request.session[JUST_DEALT]
        if match.version == 0 and not match.ending:
            parts, opening = shown.unfolding(1)
    context = page_context(request, match, seat, parts) | {"opening": opening}
    return render(request, "game/table/page.html", context)


def page_context(
    request: HttpRequest, match: Match, seat: int | None, parts: Parts
) -> dict[str, Any]:
    mode, viewer = mode_of(match), current_player(request) or Player(portrait=PORTRAITS[0])
    is_playing = seat is not None and not match.ending
    return {
        "match": shown_match(match, seat),
        "seat": seat,
        "room": room_of(match),
        "opponent_talks": match.computer and mode.has_table_talk,
        "greeting": TableUpdates(match, seat).greeting(),
        "viewer": viewer,
        # Never while seconds count: the question would cost them time.
        "offers_auto_draw": viewer.auto_draw is None
        and (is_playing and match.may_auto_draw and (match.is_slow or not match.clock)),
        **layout(parts | deal_hash(match), seated_players(match, seat)),
        "yellow_cards": [card for card in CARDS.values() if card.is_yellow],
        "has_coach": mode.has_coach,
        "tools": mode.tools_template(match),
        "can_be_skipped": mode.can_be_skipped,
        "restartable": mode.restartable,
        "restart_cost": mode.restart_cost(match),
        "quit_cost": mode.quit_cost(match),
        "exit_url": mode.exit_url(match),
        "house_rules": departures(match.game.deal.rules),
        "twist": twist_of(match, seat),
    }


def try_move(request: HttpRequest, match: Match, seat: int) -> str:
    """Makes the move that was posted, or says why not."""
    count_against("moves", match.player_ids[seat])
    try:
        chosen = parse_move(request.POST.get("move", ""))
        if request.POST.get("version") != str(match.version):
            raise StaleMoveError
        matches.play(match, seat, match.version, chosen)
    except StaleMoveError:
        matches.reload(match)
        return _(STALE)
    except PazaakError as error:
        return str(error)
    return ""


@require_POST
def move(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    if mode_of(match).played_elsewhere(match):
        raise Http404
    version, step_count = match.version, len(match.game.steps)
    notice = try_move(request, match, seat)
    if not request.headers.get("HX-Request"):
        if notice:
            messages.warning(request, notice)
        return redirect(match)
    shown = TableUpdates(match, seat)
    return HttpResponse(shown.whole(notice) if notice else shown.since(version, step_count))


@require_POST
def quit_match(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    matches.resign(match, seat)
    mode = mode_of(match)
    return redirect(
        _way_back(request, None) or mode.played_elsewhere(match) or mode.exit_url(match)
    )


@require_POST
def restart(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    mode = mode_of(match)
    if not mode.restartable:
        messages.error(request, _("A match with a stake or against a person cannot be restarted."))
        return redirect(match)
    asked_at = timezone.now()
    try:
        mode.check_restart(match)
        if not match.ending and request.POST.get("asked") == "no" and match.game.state.results:
            raise PageChangedError(_("A set has ended since that page, so the match was kept."))
        matches.resign(match, seat)
        again = mode.again(match)
    except RefusedError as refusal:
        messages.error(request, str(refusal))
        return redirect(mode.exit_url(match) if match.ending else match)
    if again.version and again.started_at < asked_at:
        messages.info(request, _("You had left this match for later, so it comes first."))
    return redirect(back) if (back := _way_back(request, again)) else sit_down(request, again)


def _way_back(request: HttpRequest, restarted: Match | None) -> str:
    """Another feature may be showing this table inside a page of its own."""
    return next(filter(None, (each.way_back(request, restarted) for each in features())), "")
