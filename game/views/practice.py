from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.players import current_player, ensure_player
from game import practice
from game.decks import remember_deck
from game.views.table import sit_down

SET_UP = "practice_set_up"


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    return sit_down(request, practice.play_now(ensure_player(request)))


@require_http_methods(["GET", "HEAD", "POST"])
def set_up(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = practice.PracticeForm(
        current_player(request), posted, initial=request.session.get(SET_UP)
    )
    if form.is_valid():
        player, chosen = ensure_player(request), dict(form.cleaned_data)
        remember_deck(player, practice.MODE, chosen.pop("deck"))
        request.session[SET_UP] = {name: value for name, value in chosen.items() if value}
        computer = practice.OPPONENTS[chosen["opponent"]].computer
        given_up = request.POST.get("gives_up", "")
        if match := practice.start_in_place_of(player, computer, form.deal(), given_up):
            return sit_down(request, match)
    context = {
        "form": form,
        "opponents": practice.OPPONENTS,
        "under_way": practice.under_way(current_player(request)),
    }
    return render(request, "game/practice.html", context)
