from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.players import current_player
from game.engine.cards import parse_cards
from game.models import Match

SHOWN_CARDS = parse_cards("+4 -2 ±3 D")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    waiting = list(Match.objects.unfinished(player).order_by("-id")[:4]) if player else []
    return render(request, "home.html", {"waiting": waiting, "shown_cards": SHOWN_CARDS})
