from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import current_player, ensure_player
from game.errors import RefusedError
from game.models import Match
from game.one_device import actions, screens
from game.one_device.forms import NAME_LENGTH, OneDeviceForm
from game.table.views import STALE, page_context, seated, try_move

SET_UP = "one_device_set_up"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def set_up(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    own = player.username[:NAME_LENGTH] if player and not player.is_guest else _("Player 1")
    initial = request.session.get(SET_UP) or {"first_name": own, "second_name": _("Player 2")}
    form = OneDeviceForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        player = ensure_player(request)
        request.session[SET_UP] = {
            name: value for name, value in form.cleaned_data.items() if value
        }
        try:
            given_up = request.POST.get("gives_up", "")
            return redirect(actions.start(player, form.names, form.deal(player), given_up))
        except RefusedError as refusal:
            messages.warning(request, str(refusal))
    old = actions.under_way(player)
    under_way = old and {"code": old.code, "names": old.names, "sets": old.game.state.sets_won}
    return render(request, "game/one_device/set_up.html", {"form": form, "under_way": under_way})


def _own(request: HttpRequest, code: str) -> Match:
    match = seated(request, code)[0]
    if match.mode != actions.MODE:
        raise Http404
    match.player1 = match.player0
    return match


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    match = _own(request, code)
    if request.headers.get("HX-Request"):
        if request.GET.get("version") == str(match.version):
            return HttpResponse(status=204)
        return HttpResponse(screens.whole(match, screens.for_both(match)))
    context = page_context(request, match, screens.near_seat(match), screens.for_both(match).parts)
    context["twist"] = ""  # open hands are plain to see, and "your hand" would be nobody's
    return render(request, "game/one_device/table.html", context)


@require_POST
def look(request: HttpRequest, code: str) -> HttpResponse:
    """An old page's curtain may name someone whose turn it no longer is."""
    match = _own(request, code)
    if not request.headers.get("HX-Request"):
        return redirect(match)
    if match.ending or request.POST.get("version") != str(match.version):
        return HttpResponse(screens.whole(match, screens.for_both(match), _(STALE)))
    return HttpResponse(screens.whole(match, screens.looking(match)))


@require_POST
def move(request: HttpRequest, code: str) -> HttpResponse:
    match = _own(request, code)
    mover, version, step_count = match.game.state.turn, match.version, len(match.game.steps)
    notice = try_move(request, match, mover)
    if not request.headers.get("HX-Request"):
        return redirect(match)
    if notice:
        return HttpResponse(screens.whole(match, screens.for_both(match), notice))
    return HttpResponse(screens.after_move(match, mover, version, step_count))
