from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.players import current_player, ensure_player
from game.dares import actions
from game.dares.models import Dare, DareEntry
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Ending, Match
from game.modes import mode_of
from game.table.shown_match import names_of, seated_players, twist_of
from game.table.views import seated, sit_down
from game.views.links import shareable
from game.views.refusals import refusals_go_to
from game.widgets.house_rules import departures

FRIENDS_SHOWN = 20


@require_POST
@refusals_go_to("home")
def make(request: HttpRequest, code: str) -> HttpResponse:
    return redirect(actions.make(seated(request, code)[0]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    dare = get_object_or_404(Dare.objects.select_related("match__player0"), code=code)
    if request.method == "POST":
        try:
            match = actions.take(ensure_player(request), dare)
        except RefusedError as refusal:
            messages.info(request, str(refusal))
            return redirect(dare)
        return redirect(dare) if match.ending else sit_down(request, match)
    player, sent = current_player(request), dare.match
    is_own, entry = sent.seat_of(player) is not None, actions.entry_of(player, dare)
    friends = [entry] if entry and entry.match.ending else []
    if is_own:
        finished = DareEntry.objects.filter(dare=dare).exclude(match__ending="")
        friends = list(finished.select_related("match__player0").order_by("-id")[:FRIENDS_SHOWN])
    context = {
        "sender": names_of(sent)[HUMAN_SEAT],
        "sent_by": sent.player0,
        "title": mode_of(sent).title(sent),
        "opponent": seated_players(sent, HUMAN_SEAT)[1],
        "deck": sent.game.deal.decks[HUMAN_SEAT],
        "house_rules": departures(sent.game.deal.rules),
        "twist": twist_of(sent, HUMAN_SEAT),
        "is_own": is_own,
        "is_under_way": entry and not friends,
        "link": shareable(request, request.path),
        "results": [_result(sent, dare.accuracy)] * bool(is_own or friends)
        + [_result(each.match, each.accuracy) for each in friends],
    }
    return render(request, "game/dares/dare.html", context)


def _result(match: Match, accuracy: float | None) -> dict[str, Any]:
    return {
        "who": seated_players(match, None)[0],
        "has_won": match.winner == HUMAN_SEAT,
        "has_quit": match.ending != Ending.PLAYED,
        "sets": match.game.state.sets_won,
        "accuracy": accuracy,
        "review": reverse("review", args=[match.code]),
    }
