from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import current_player, ensure_player
from campaign.amounts import parse_amount
from campaign.journey import actions, economy
from game.decks import ready_deck, remember_deck
from game.modes import RefusedError
from game.pickers import DeckForm
from game.views.refusals import refusals_go_to
from game.views.table import sit_down


@require_safe
@never_cache
@refusals_go_to("home")
def overview(request: HttpRequest) -> HttpResponse:
    return _overview(request)


def _overview(request: HttpRequest, stake_error: str = "") -> HttpResponse:
    player = current_player(request)
    campaign = actions.current(player)
    victories = list(campaign.victories.select_related("opponent")) if campaign.pk else []
    met = [campaign.opponent_id, *(victory.opponent_id for victory in victories)]
    stakes = economy.stake_range(campaign.holdings, campaign.limits)
    context = {
        "campaign": campaign,
        "opponent": campaign.opponent,
        "victories": victories,
        "ahead": actions.roster().exclude(pk__in=met),
        "stakes": stakes,
        "stake": request.POST.get("stake", stakes.highest),
        "stake_error": stake_error,
        "is_short": economy.is_short(campaign.holdings, campaign.limits),
        "deck": ready_deck(player, actions.MODE, campaign.supply),
    }
    return render(request, "campaign/journey/overview.html", context)


@require_POST
@refusals_go_to("home")
def play(request: HttpRequest) -> HttpResponse:
    try:
        stake = parse_amount(request.POST.get("stake", ""))
        match = actions.start_match(ensure_player(request), stake, request.POST.get("opponent", ""))
    except RefusedError as refusal:
        return _overview(request, str(refusal))
    return sit_down(request, match)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("home")
def deck(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    posted = request.POST if request.method == "POST" else None
    form = DeckForm(player, actions.MODE, actions.current(player).supply, posted)
    if form.is_valid():
        remember_deck(ensure_player(request), actions.MODE, form.cleaned_data["deck"])
        messages.success(request, "Your side deck is saved.")
        return redirect("campaign")
    return render(request, "campaign/journey/deck.html", {"form": form})


@require_POST
@refusals_go_to("campaign")
def retry(request: HttpRequest) -> HttpResponse:
    actions.retry_level(ensure_player(request))
    messages.success(request, "Your credits, your cards and their purse are as they were.")
    return redirect("campaign")


@require_POST
@refusals_go_to("campaign")
def start_again(request: HttpRequest) -> HttpResponse:
    actions.start_again(ensure_player(request))
    messages.success(request, "A new campaign begins.")
    return redirect("campaign")
