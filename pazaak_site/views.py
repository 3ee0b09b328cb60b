from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine.cards import parse_cards
from game.features import gathered

SHOWN_CARDS = parse_cards("+4 -2 ±3 D")


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "panels": gathered(lambda feature: feature.home_panels),
        "shown_cards": SHOWN_CARDS,
    }
    return render(request, "home.html", context)
