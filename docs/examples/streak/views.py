from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.players import current_player, ensure_player
from game.table.views import sit_down

from . import actions


def streak(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return sit_down(request, actions.start(ensure_player(request)))
    return render(request, "streak/page.html", {"wins": actions.wins_of(current_player(request))})
