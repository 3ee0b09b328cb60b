"""Making an offer and answering one. Each runs with its players' rows locked."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import notices, relations
from accounts.models import Player
from accounts.rate_limits import count_against
from game.challenges import news
from game.challenges.models import Offer
from game.errors import RefusedError
from game.live import actions as live
from game.live.models import LiveTable
from game.slow import actions as slow

LIVE_LASTS, SLOW_LASTS = timedelta(minutes=10), timedelta(days=3)
REST_AFTER_A_NO = timedelta(minutes=10)
MOST_OPEN = 3


def waiting() -> QuerySet[Offer]:
    is_in_time = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    return Offer.objects.filter(is_in_time, status=Offer.Status.WAITING, sender__is_active=True)


def between(one: Player, other: Player) -> QuerySet[Offer]:
    return waiting().filter(Q(sender=one, receiver=other) | Q(sender=other, receiver=one))


def why_not(sender: Player, receiver: Player) -> str:
    """Why one may not challenge the other. It does not tell a block from a setting."""
    if sender == receiver:
        return _("You cannot challenge yourself.")
    if refusal := relations.why_silent(sender):
        return refusal
    if relations.has_blocked(sender, receiver):
        return _("You have blocked {name}.").format(name=receiver)
    if not relations.takes_challenges(receiver, sender):
        return _("{name} is not taking challenges from you.").format(name=receiver)
    return ""


def _offer_of(sender: Player, receiver: Player | None, terms: dict[str, Any]) -> Offer:
    """One that is shown as friendly stays so, even if its guest signs up."""
    offer = Offer(sender=sender, receiver=receiver, **terms)
    offer.is_friendly |= sender.is_guest or bool(receiver and receiver.is_guest)
    return offer


@transaction.atomic
def challenge(sender: Player, receiver: Player, **terms: Any) -> Offer:
    """Two players have one challenge between them. If the other has sent it, this gives theirs."""
    relations.lock_both(sender, receiver)
    offer, now = _offer_of(sender, receiver, terms), timezone.now()
    earlier = between(sender, receiver).first()
    if earlier and (earlier.sender_id == receiver.pk or earlier.terms == offer.terms):
        return earlier
    if refusal := why_not(sender, receiver):
        raise RefusedError(refusal)
    sent = Offer.objects.filter(sender=sender, receiver=receiver)
    if sent.filter(status=Offer.Status.DECLINED, answered_at__gt=now - REST_AFTER_A_NO).exists():
        raise RefusedError(
            _("{name} has just declined. Wait a few minutes before you ask again.").format(
                name=receiver
            )
        )
    for old in sent.filter(status=Offer.Status.WAITING):  # an expired one's notice goes too
        _close(old, Offer.Status.WITHDRAWN)
    _check_room(sender, offer)
    count_against("challenges", sender.pk)
    offer.expires_at = now + (SLOW_LASTS if offer.days else LIVE_LASTS)
    offer.save()
    news.tell(receiver.pk, offer, news.CHALLENGE)
    return offer


@transaction.atomic
def offer_to_anyone(sender: Player, **terms: Any) -> Offer:
    sender.lock()
    offer = _offer_of(sender, None, terms)
    own = list(waiting().filter(sender=sender, receiver=None))
    if same := next((each for each in own if each.terms == offer.terms), None):
        return same
    if len(own) >= MOST_OPEN:
        raise RefusedError(_("You have as many open offers as one may. Withdraw one first."))
    _check_room(sender, offer)
    count_against("challenges", sender.pk)
    offer.save()
    return offer


def _check_room(player: Player, offer: Offer) -> None:
    """Their own offers count, since any of those may become a match without them."""
    if not offer.days:
        return
    promised = sum(bool(each.days) for each in waiting().filter(sender=player))
    if slow.under_way(player).count() + promised >= slow.MOST_AT_ONCE:
        raise RefusedError(
            _("You have as many slow matches and offers as one may. Finish one first.")
        )


@transaction.atomic
def accept(offer: Offer, player: Player) -> LiveTable:
    """Asked again by the same player, it gives the same table."""
    relations.lock_both(offer.sender, player)
    held = Offer.objects.select_for_update().filter(pk=offer.pk).first()
    if held and held.table and held.receiver_id == player.pk:
        return held.table
    if held is None or not waiting().filter(pk=held.pk).exists():
        raise RefusedError(_("That offer is no longer open."))
    if refusal := why_not_for(held, player):
        raise RefusedError(refusal)
    _check_room(player, held)
    if held.days:
        held.table = slow.start(held.sender, player, held)
    else:
        held.table = live.open_table_between(held.sender, player, **held.terms)
    held.receiver = player
    _close(held, Offer.Status.ACCEPTED)
    if not held.days:
        news.tell(held.sender_id, held, news.ACCEPTED)
    return held.table


def why_not_for(offer: Offer, player: Player | None) -> str:
    """Why this player, or a visitor, may not take an offer that is waiting."""
    if player and player.pk == offer.sender_id:
        return _("This is your own offer.")
    is_apart = player is not None and relations.are_apart(player.pk, offer.sender_id)
    if is_apart or offer.receiver_id not in (None, player and player.pk):
        return _("That offer is not open to you.")
    if offer.receiver_id is None and offer.can_be_ranked and (player is None or player.is_guest):
        return _("This offer is for a ranked match, which only members can play.")
    return ""


@transaction.atomic
def decline(offer: Offer) -> None:
    if held := _held_if_waiting(offer):
        _close(held, Offer.Status.DECLINED)
        news.tell(held.sender_id, held, news.DECLINED)
    notices.take_back(offer.receiver_id, offer.code)  # its sender may have been banned


@transaction.atomic
def withdraw(offer: Offer) -> bool:
    """Returns whether that was in time: it may just have been accepted."""
    if held := _held_if_waiting(offer):
        _close(held, Offer.Status.WITHDRAWN)
    return not Offer.objects.filter(pk=offer.pk, status=Offer.Status.ACCEPTED).exists()


def _held_if_waiting(offer: Offer) -> Offer | None:
    return waiting().select_for_update(of=["self"]).filter(pk=offer.pk).first()


def _close(offer: Offer, status: Offer.Status) -> None:
    offer.status, offer.answered_at = status, timezone.now()
    offer.save()
    notices.take_back(offer.receiver_id, offer.code)
