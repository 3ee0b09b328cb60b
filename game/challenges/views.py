from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import notices, relations
from accounts.models import Player
from accounts.players import current_player, ensure_player, member_named
from game.challenges import actions
from game.challenges.forms import OfferForm
from game.challenges.models import Offer
from game.decks import EQUAL_DECK, ready_deck
from game.errors import RefusedError
from game.live import queue
from game.live.actions import deck_choice
from game.live.models import DEFAULT_CLOCK
from game.live.presence import here_among
from game.models import DAY
from game.shown import check_shown
from game.table.views import seated
from game.views.links import shareable
from game.views.refusals import done, refusals_go_to, shown_by
from game.widgets.house_rules import departures

USUAL_SLOW_CLOCK = 2 * DAY
form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@never_cache
def to_anyone(request: HttpRequest) -> HttpResponse:
    return _make(request, None)


@form_page
@never_cache
def to_member(request: HttpRequest, name: str) -> HttpResponse:
    return _make(request, member_named(name))


@form_page
@never_cache
def to_opponent(request: HttpRequest, code: str) -> HttpResponse:
    """From a result, on the same terms to begin with. This is the one way to challenge a guest."""
    match, seat = seated(request, code)
    if match.seat_names or (other := match.players[1 - seat]) is None:
        raise Http404
    was_friendly = "friendly" in match.mode
    terms = {"clock": match.clock, "is_friendly": was_friendly, **match.title_facts}
    return _make(request, other, **terms, **match.game.deal.rules._asdict())


def _make(request: HttpRequest, receiver: Player | None, **initial: Any) -> HttpResponse:
    player = current_player(request)
    is_here = bool(receiver and here_among([receiver]))
    initial = {"clock": DEFAULT_CLOCK if is_here else USUAL_SLOW_CLOCK} | initial
    posted = request.POST if request.method == "POST" else None
    form = OfferForm(posted, initial=initial, is_open=receiver is None)
    asker = player or Player(pk=0, is_guest=True)
    refusal = actions.why_not(asker, receiver) if receiver else ""
    if form.is_valid() and not refusal:
        try:
            return _send(request, receiver, form)
        except RefusedError as error:
            messages.warning(request, str(error))
    context = {
        "form": form,
        "receiver": receiver,
        "is_here": is_here,
        "refusal": refusal,
        "can_be_ranked": not (asker.is_guest or (receiver and receiver.is_guest)),
        "deck": ready_deck(player, *deck_choice(None, player)),
        "equal_deck": EQUAL_DECK,
    }
    return render(request, "game/challenges/form.html", context)


def _send(request: HttpRequest, receiver: Player | None, form: OfferForm) -> HttpResponse:
    if receiver is None:
        return redirect(actions.offer_to_anyone(ensure_player(request), **form.terms))
    check_shown(shown_by(request), receiver.pk, _("That name belongs to someone else now."))
    offer = actions.challenge(ensure_player(request), receiver, **form.terms)
    if offer.sender_id == receiver.pk:
        messages.info(request, _("They have already challenged you, so answer that first."))
    return redirect(offer)


def _find(request: HttpRequest, code: str) -> Offer:
    """A challenge exists only for its two players. An offer to anyone may be seen by anyone."""
    found = Offer.objects.select_related("sender", "receiver", "table").filter(code=code)
    offer, player = found.first(), current_player(request)
    if offer is None:
        raise RefusedError(_("That offer is no longer open."))
    if player not in (offer.sender, offer.receiver) or player is None:
        if offer.expires_at:
            raise Http404
        if not offer.is_waiting:
            raise RefusedError(_("That offer is no longer open."))
    return offer


@require_safe
@never_cache
@refusals_go_to("lobby")
def page(request: HttpRequest, code: str) -> HttpResponse:
    offer, player = _find(request, code), current_player(request)
    if offer.table:
        return redirect(offer.table)
    is_own = player == offer.sender
    notices.about(player.pk if player else None, offer.code).filter(is_seen=False).update(
        is_seen=True
    )
    lasts = offer.expires_at - timezone.now() if offer.is_waiting and offer.expires_at else None
    context = {
        "offer": offer,
        "is_own": is_own,
        "other": offer.receiver if is_own else offer.sender,
        "refusal": "" if is_own else actions.why_not_for(offer, player),
        "house_rules": departures(offer.rules),
        "deck": EQUAL_DECK if offer.equal_decks else ready_deck(player, *deck_choice(None, player)),
        "link": shareable(request, offer.get_absolute_url()),
        "seconds_left": lasts and lasts // timedelta(seconds=1) + 1,
    }
    return render(request, "game/challenges/page.html", context)


@require_POST
@refusals_go_to("lobby")
def accept(request: HttpRequest, code: str) -> HttpResponse:
    offer, player = _find(request, code), current_player(request)
    if refusal := actions.why_not_for(offer, player):
        raise RefusedError(refusal)
    if player and (busy := queue.playing_at(player).exclude(pk=offer.table_id or 0).first()):
        messages.warning(request, _("Finish this match before you accept another."))
        return redirect(busy)
    return redirect(actions.accept(offer, ensure_player(request)))


@require_POST
@refusals_go_to("inbox")
def decline(request: HttpRequest, code: str, blocks: bool = False) -> HttpResponse:
    offer = _find(request, code)
    if offer.receiver is None or offer.receiver != current_player(request):
        raise Http404
    if blocks:
        relations.block(offer.receiver, offer.sender)
        return done(request, "inbox", _("You have blocked {name}.").format(name=offer.sender))
    actions.decline(offer)
    return done(request, offer.get_absolute_url())


@require_POST
@refusals_go_to("lobby")
def withdraw(request: HttpRequest, code: str) -> HttpResponse:
    offer = _find(request, code)
    if offer.sender != current_player(request):
        raise Http404
    if not actions.withdraw(offer):
        messages.info(request, _("It had just been accepted."))
    return redirect(offer)
