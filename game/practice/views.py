from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import current_player, ensure_player
from game.decks import remember_deck
from game.engine.view import view_for
from game.models import HUMAN_SEAT
from game.modes import mode_of
from game.practice import actions
from game.practice.coach import coach
from game.practice.forms import PracticeForm
from game.practice.opponents import OPPONENTS
from game.table.shown_match import shown_match
from game.table.views import seated, sit_down
from game.views.decks import Facing, strength_response

SET_UP = "practice_set_up"


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    return sit_down(request, actions.play_now(ensure_player(request)))


@require_http_methods(["GET", "HEAD", "POST"])
def set_up(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    player = current_player(request)
    form = PracticeForm(player, posted, initial=request.session.get(SET_UP))
    if form.is_valid():
        player, chosen = ensure_player(request), dict(form.cleaned_data)
        remember_deck(player, actions.MODE, chosen.pop("deck"))
        request.session[SET_UP] = {name: value for name, value in chosen.items() if value}
        computer = OPPONENTS[chosen["opponent"]].computer
        given_up = request.POST.get("gives_up", "")
        if match := actions.start_in_place_of(player, computer, form.deal(), given_up):
            return sit_down(request, match)
    context = {
        "form": form,
        "strength": reverse("practice_strength"),
        "opponents": {key: opponent.shown for key, opponent in OPPONENTS.items()},
        "under_way": (old := actions.under_way(player)) and shown_match(old, HUMAN_SEAT),
        "sets_won": old.game.state.sets_won if old else (),
    }
    return render(request, "game/practice/set_up.html", context)


@require_safe
def strength(request: HttpRequest) -> HttpResponse:
    """Against whatever the set-up form has chosen so far."""
    form, facing = PracticeForm(None, request.GET), Facing()
    if form.is_valid():
        computer = OPPONENTS[form.cleaned_data["opponent"]].shown.computer
        facing = Facing(computer.name, computer.bot, form.deal())
    return strength_response(request, facing)


@require_safe
@never_cache
def advice(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    if not mode_of(match).has_coach:
        return HttpResponse(_("The coach helps only in practice."), "text/plain", status=403)
    coaching = None if match.ending else coach(view_for(match.game.state, seat))
    return render(request, "game/practice/coach.html", {"coaching": coaching})
