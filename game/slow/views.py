from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Notice, Player
from accounts.players import current_player
from game.features import gathered
from game.live import levels
from game.live.lobby import SHOWN
from game.live.models import MATCHES_TO_SETTLE, SlowStanding
from game.models import Match
from game.slow import actions, news
from game.slow.deadlines import REMINDED_WITH
from game.table.shown_match import ShownMatch, shown_match
from game.table.views import seated


class Listed(NamedTuple):
    match: ShownMatch
    opponent: Player | None
    sets: tuple[int, int]
    time_left: str
    is_own_turn: bool
    is_pressing: bool


def _listed(match: Match, player: Player) -> Listed:
    seat, state = match.seat_of(player) or 0, match.game.state
    assert match.deadline
    return Listed(
        shown_match(match, seat),
        match.players[1 - seat],
        (state.sets_won[seat], state.sets_won[1 - seat]),
        news.time_left(match.deadline),
        state.turn == seat,
        match.deadline - timezone.now() <= REMINDED_WITH,
    )


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player, listed, now = current_player(request), [], timezone.now()
    if player:
        listed = [_listed(match, player) for match in actions.under_way(player).with_players()]
        on_show = Notice.objects.filter(player=player, kind__in=(news.STARTED, news.TURN))
        on_show.filter(is_seen=False, posted_at__lte=now).update(is_seen=True)
    context = {
        "own_turns": [each for each in listed if each.is_own_turn],
        "their_turns": [each for each in listed if not each.is_own_turn],
        "panels": gathered(lambda feature: feature.offers(player)),
        "record": player and SlowStanding.objects.filter(player=player).first(),
        "leaders": levels.leaders(SHOWN, player, SlowStanding),
        "matches_to_settle": MATCHES_TO_SETTLE,
    }
    return render(request, "game/slow/overview.html", context)


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player and (match := actions.next_for(player, request.GET.get("after", ""))):
        return redirect(match)
    messages.info(request, _("It is not your turn in any other slow match."))
    return redirect("slow_matches")


@require_POST
def seen(request: HttpRequest, code: str) -> HttpResponse:
    """An open table says this once it has shown that `version` on a screen."""
    match, seat = seated(request, code)
    if request.POST.get("version") == str(match.version):
        actions.note_seen(match, seat)
    return HttpResponse(status=204)
