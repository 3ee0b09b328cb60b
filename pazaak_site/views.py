from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.players import current_player
from game.engine.cards import parse_cards
from game.models import Match
from game.table.layout import sitters

SHOWN_CARDS = parse_cards("+4 -2 ±3 D")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    unfinished = Match.objects.unfinished(player) if player else Match.objects.none()
    waiting = [
        (match, sitters(match, match.seat_of(player))[1])
        for match in unfinished.select_related("player0", "player1").order_by("-id")[:6]
    ]
    return render(request, "home.html", {"waiting": waiting, "shown_cards": SHOWN_CARDS})
