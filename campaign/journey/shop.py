"""The card shop's pages."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from campaign.journey import actions
from game.decks import ready_deck
from game.engine.cards import SIDE_DECK_SIZE, Card, Cards, parse_card
from game.engine.errors import MalformedError
from game.errors import RefusedError
from game.views.decks import SHOW_THE_GAP
from game.views.refusals import refusals_go_to, shown_by
from game.words.numbers import grouped


@require_safe
@never_cache
@refusals_go_to("home")
def shelves(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    campaign = actions.current(player)
    owned = campaign.supply.copies
    # What has just come in, then the rest of what is on sale, then what is still to come.
    listings = sorted(
        actions.listings().values(),
        key=lambda item: (item.level > campaign.level, abs(item.level - campaign.level)),
    )
    context = {
        "campaign": campaign,
        "shelves": [(listing, owned[listing.card]) for listing in listings],
        "is_closed": bool(campaign.match_id or campaign.finished_at),
        "can_sell": owned.total() > SIDE_DECK_SIZE,
        "deck": ready_deck(player, actions.MODE, campaign.supply),
    }
    return render(request, "campaign/journey/shop.html", context)


def _deck_of(player: Player) -> Cards:
    return ready_deck(player, actions.MODE, actions.current(player).supply)


def _trade(request: HttpRequest) -> tuple[Card, int | None]:
    try:
        card = parse_card(request.POST.get("card", ""))
    except MalformedError as error:
        raise RefusedError(str(error)) from error
    counts = {str(count): count for count in range(SIDE_DECK_SIZE + 1)}
    return card, counts.get(request.POST.get("owned", ""))


@require_POST
@refusals_go_to("shop")
def buy(request: HttpRequest) -> HttpResponse:
    card, owned = _trade(request)
    player = ensure_player(request)
    before = _deck_of(player)
    try:
        price = actions.buy(
            player, card, owned, confirmed="confirmed" in request.POST, shown=shown_by(request)
        )
    except actions.TooLittleLeftError:
        campaign, listing = actions.current(player), actions.listings()[card]
        context = {
            "campaign": campaign,
            "listing": listing,
            "owned": campaign.supply.copies[card],
            "left": campaign.credits - listing.price,
            "return_to": reverse("shop"),
        }
        return render(request, "campaign/journey/warning.html", context)
    replaced = next(iter(Counter(before) - Counter(_deck_of(player))), None)
    advice = _("Change your deck to play with it.")
    if replaced:
        advice = _("It replaces {card} in your side deck.").format(card=replaced)
    bought = ngettext(
        "You bought {card} for {count} credit.", "You bought {card} for {count} credits.", price
    ).format(count=grouped(price), card=card)
    messages.success(request, f"{bought} {advice}")
    return redirect("shop")


@require_POST
@refusals_go_to("shop")
def sell(request: HttpRequest) -> HttpResponse:
    card, owned = _trade(request)
    received, leaves_gap = actions.sell(
        ensure_player(request), card, owned, shown=shown_by(request)
    )
    sold = ngettext(
        "You sold {card} for {count} credit.", "You sold {card} for {count} credits.", received
    ).format(count=grouped(received), card=card)
    if leaves_gap:
        messages.warning(
            request, " ".join((sold, _("It was in your side deck: choose a card for the gap.")))
        )
        request.session[SHOW_THE_GAP] = actions.MODE
        return redirect("campaign_deck")
    messages.success(request, sold)
    return redirect("shop")
