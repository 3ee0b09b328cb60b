"""The card shop's pages."""

from collections import Counter
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player
from campaign.journey import runs, trades
from campaign.journey.economy import Listing
from campaign.journey.models import Stage
from campaign.journey.side_decks import Kit
from campaign.journey.visits import Visit, refusals_stay
from game.bots.deck_odds import Swap
from game.engine.cards import SIDE_DECK_SIZE, Card, Kind, parse_card, without
from game.engine.errors import MalformedError
from game.engine.numbers import grouped, signed
from game.errors import RefusedError
from game.views.decks import SHOW_THE_GAP
from game.views.refusals import shown_by
from game.words.authored import authored


class Ware(NamedTuple):
    listing: Listing
    owned: int
    why_not: str
    swap: Swap | None
    is_new: bool


def _shelf_of(listing: Listing) -> str:
    colours = {
        Kind.PLUS: _("Plus cards"),
        Kind.MINUS: _("Minus cards"),
        Kind.EITHER: _("Plus or minus"),
    }
    return authored(listing.shelf) or colours.get(listing.card.kind, _("Yellow cards"))


def _shopping_for(visit: Visit, slug: str) -> Stage | None:
    tables = visit.here.open_tables
    return next((stage for stage in tables if stage.slug == slug), (*tables, None)[0])


@require_safe
@never_cache
@refusals_stay("campaign")
def shelves(request: HttpRequest, **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    campaign, listings = visit.campaign, visit.track.storyline.listings
    stage = _shopping_for(visit, request.GET.get("for", ""))
    kit, owned = Kit(campaign, stage), campaign.supply.copies
    deck = kit.own_deck
    # A copy that is already in the player's box adds the same for nothing.
    spare = kit.supply.copies - Counter(deck)
    swaps = kit.swaps(deck, listings)
    by_shelf: dict[str, list[Ware]] = {}
    for card, item in listings.items():
        why_not, is_new = trades.why_not_on_sale(visit.here, item), 1 < item.level == campaign.level
        swap = None if why_not else swaps.get(card)
        by_shelf.setdefault(_shelf_of(item), []).append(
            Ware(item, owned[card], why_not, swap, is_new)
        )
    affordable = [
        (ware.swap.gain, ware)
        for wares in by_shelf.values()
        for ware in wares
        if ware.swap and ware.listing.price <= campaign.credits and not spare[ware.listing.card]
    ]
    is_closed = bool(campaign.match_id or campaign.finished_at)
    return visit.render(
        "shop",
        shelves=sorted(by_shelf.items(), key=lambda shelf: all(w.why_not for w in shelf[1])),
        best=max(affordable, key=lambda pair: pair[0])[1] if affordable and not is_closed else None,
        stage=stage,
        tables=visit.here.open_tables,
        own_cards_count=bool(kit.odds),
        spare=list(spare),
        barred=kit.barred,
        is_closed=is_closed,
        can_sell=owned.total() > SIDE_DECK_SIZE,
        deck=deck,
        deck_url=visit.track.url("campaign_stage_deck", stage)
        if stage and stage != visit.here.stage
        else visit.track.url("campaign_deck"),
    )


def _trade(request: HttpRequest) -> tuple[Card, int | None]:
    try:
        card = parse_card(request.POST.get("card", ""))
    except MalformedError as error:
        raise RefusedError(str(error)) from error
    counts = {str(count): count for count in range(100)}
    return card, counts.get(request.POST.get("owned", ""))


def _back_to_the_shop(visit: Visit, stage: Stage | None) -> HttpResponse:
    is_usual = stage is None or stage == _shopping_for(visit, "")
    return redirect(
        visit.track.url("shop") + ("" if is_usual or not stage else f"?for={stage.slug}")
    )


@require_POST
@refusals_stay("shop")
def buy(request: HttpRequest, **where: str) -> HttpResponse:
    card, owned = _trade(request)
    visit = Visit(request, **where)
    player, track = ensure_player(request), visit.track
    stage = _shopping_for(visit, request.POST.get("for", ""))
    before = Kit(visit.campaign, stage).own_deck
    try:
        price = trades.buy(
            player,
            card,
            owned,
            confirmed="confirmed" in request.POST,
            shown=shown_by(request),
            track=track,
        )
    except trades.TooLittleLeftError:
        listing, campaign = track.storyline.listings[card], visit.campaign
        return visit.render(
            "warning",
            listing=listing,
            stage=stage,
            owned=campaign.supply.copies[card],
            left=campaign.credits - listing.price,
            return_to=track.url("shop"),
        )
    kit = Kit(runs.current(player, track), stage)
    advice = _("Change your deck to play with it.")
    if swap := kit.swaps(before, [card]).get(card):
        kit.remember((*without(before, swap.out), card))
    if replaced := next(iter(Counter(before) - Counter(kit.own_deck)), None):
        advice = _("It replaces {card} in your side deck.").format(card=signed(replaced))
    bought = ngettext(
        "You bought {card} for {count} credit.", "You bought {card} for {count} credits.", price
    ).format(count=grouped(price), card=signed(card))
    messages.success(request, f"{bought} {advice}")
    return _back_to_the_shop(visit, stage)


@require_POST
@refusals_stay("shop")
def sell(request: HttpRequest, **where: str) -> HttpResponse:
    card, owned = _trade(request)
    visit = Visit(request, **where)
    received, leaves_gap = trades.sell(
        ensure_player(request), card, owned, shown=shown_by(request), track=visit.track
    )
    sold = ngettext(
        "You sold {card} for {count} credit.", "You sold {card} for {count} credits.", received
    ).format(count=grouped(received), card=signed(card))
    if leaves_gap and Kit(visit.campaign, visit.here.stage).mode == visit.track.deck_mode:
        messages.warning(
            request, " ".join((sold, _("It was in your side deck: choose a card for the gap.")))
        )
        request.session[SHOW_THE_GAP] = visit.track.deck_mode
        return redirect(visit.track.url("campaign_deck"))
    messages.success(request, sold)
    return _back_to_the_shop(visit, _shopping_for(visit, request.POST.get("for", "")))
