from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import current_player, ensure_player
from campaign.credits.amounts import parse_amount
from campaign.credits.models import Reason
from campaign.journey import actions, economy
from campaign.journey.models import Campaign
from campaign.journey.route import best_finishes, worlds
from game.decks import ready_deck
from game.errors import RefusedError
from game.table.views import sit_down
from game.views.decks import deck_page
from game.views.refusals import refusals_go_to, shown_by


@require_safe
@never_cache
@refusals_go_to("home")
def overview(request: HttpRequest) -> HttpResponse:
    return _overview(request)


def _overview(request: HttpRequest, stake_error: str = "") -> HttpResponse:
    player = current_player(request)
    campaign = actions.current(player)
    context: dict[str, Any] = {
        "campaign": campaign,
        "worlds": worlds(campaign),
        "return_to": reverse("campaign"),
    }
    if campaign.finished_at:
        context |= {"finishes": best_finishes(player), **_figures(campaign)}
        return render(request, "campaign/journey/ending.html", context)
    stakes = economy.stake_range(campaign.holdings, campaign.limits)
    deck = ready_deck(player, actions.MODE, campaign.supply)
    # Going all in should be a choice, and not what happens to someone who just presses Deal.
    is_all_in = stakes.highest == campaign.credits
    suggested = max(stakes.lowest, campaign.credits // 2) if is_all_in else stakes.highest
    context |= {
        "opponent": campaign.opponent,
        "stakes": stakes,
        "stake": request.POST.get("stake", suggested),
        "stake_error": stake_error,
        "deck": deck,
    }
    if economy.is_short(campaign.holdings, campaign.limits):
        spare, listings = campaign.supply.copies - Counter(deck), actions.listings()
        context |= {"is_short": True, "to_sell": [listings[card] for card in spare]}
    return render(request, "campaign/journey/overview.html", context)


def _figures(campaign: Campaign) -> dict[str, Any]:
    biggest = campaign.ledger.filter(reason=Reason.WON).aggregate(most=Max("amount"))["most"]
    return {"spent": actions.spent_on_cards(campaign), "biggest_win": (biggest or 0) // 2}


@require_safe
@refusals_go_to("home")
def journey_map(request: HttpRequest) -> HttpResponse:
    campaign = actions.current(current_player(request))
    return render(request, "campaign/journey/map.html", {"worlds": worlds(campaign)})


@require_safe
@refusals_go_to("home")
def victory(request: HttpRequest, level: int) -> HttpResponse:
    campaign = actions.current(current_player(request))
    won = {v.level: v for v in campaign.victories.select_related("opponent")} if campaign.pk else {}
    if level not in won or campaign.finished_at:
        return redirect("campaign")
    before = won[level - 1].matches_so_far if level > 1 else 0
    context = {
        "campaign": campaign,
        "victory": won[level],
        "matches": won[level].matches_so_far - before,
        "new_in_shop": [item for item in actions.listings().values() if item.level == level + 1],
    }
    return render(request, "campaign/journey/victory.html", context)


@require_safe
def finishes(request: HttpRequest) -> HttpResponse:
    return render(
        request,
        "campaign/journey/finishes.html",
        {"finishes": best_finishes(current_player(request))},
    )


@require_POST
@refusals_go_to("home")
def play(request: HttpRequest) -> HttpResponse:
    try:
        stake = parse_amount(request.POST.get("stake", ""))
        opponent = request.POST.get("opponent", "")
        match = actions.start_match(ensure_player(request), stake, opponent, shown_by(request))
    except RefusedError as refusal:
        return _overview(request, str(refusal))
    return sit_down(request, match)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_go_to("home")
def deck(request: HttpRequest) -> HttpResponse:
    campaign = actions.current(current_player(request))
    locked = {
        card: _("In the shop from level {level}").format(level=item.level)
        if item.level > campaign.level
        else _("In the shop")
        for card, item in actions.listings().items()
    }
    supply = campaign.supply._replace(locked=locked)
    return deck_page(request, actions.MODE, supply, "campaign", _("Campaign"))


@require_POST
@refusals_go_to("campaign")
def retry(request: HttpRequest) -> HttpResponse:
    actions.retry_level(ensure_player(request), shown_by(request))
    messages.success(
        request,
        _("Your credits, your cards and their purse are as they were when this level began."),
    )
    return redirect("campaign")


@require_POST
@refusals_go_to("campaign")
def start_again(request: HttpRequest) -> HttpResponse:
    actions.start_again(ensure_player(request), shown_by(request))
    messages.success(request, _("A new campaign begins."))
    return redirect("campaign")
