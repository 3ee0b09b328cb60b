from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.relations import kept_apart
from game.challenges import actions, news
from game.challenges.models import Offer
from game.features import Feature, Panel, PlayerData, register
from game.models import Match
from game.modes import Action

OFFERS_SHOWN = 20


def _offers(player: Player) -> list[Any]:
    own = Offer.objects.filter(Q(sender=player) | Q(receiver=player)).order_by("pk")
    terms = ("house_rules", "clock", "is_friendly", "equal_decks")
    return list(own.values("sender__username", "receiver__username", "status", "made_at", *terms))


@register
class Challenges(Feature):
    notice_kinds = news.KINDS
    player_data = [PlayerData("challenges", Offer, _offers, keeps_guest=False)]

    def offers(self, player: Player | None) -> Iterator[Panel]:
        waiting = actions.waiting().select_related("sender", "receiver").order_by("made_at")
        offers = list(waiting.filter(receiver=None).exclude(sender=player)[: 2 * OFFERS_SHOWN])
        if player:
            if own := list(waiting.filter(Q(sender=player) | Q(receiver=player))):
                yield Panel(10, "game/challenges/own.html", {"offers": own})
            apart = kept_apart([player.pk], {offer.sender_id for offer in offers})[player.pk]
            offers = [offer for offer in offers if offer.sender_id not in apart]
        yield Panel(20, "game/challenges/open.html", {"offers": offers[:OFFERS_SHOWN]})

    def asides(self, match: Match) -> Iterator[Action]:
        """A slow match has this as its rematch."""
        if match.clock and not match.is_slow and None not in match.player_ids:
            yield Action(
                _("Challenge on other terms"), reverse("challenge_again", args=[match.code])
            )

    def prune(self, idle_since: datetime) -> None:
        """An open offer goes only once its player has stopped coming."""
        is_dead = Q(sender__last_seen__lt=idle_since) | ~Q(pk__in=actions.waiting().values("pk"))
        Offer.objects.filter(is_dead, made_at__lt=idle_since).delete()
