"""Who follows whom, and who keeps whom away."""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts.models import Block, Challengers, Follow, Player

# Sent with `player` and `other`, inside the transaction that stores a block.
blocked = Signal()


def why_silent(player: Player) -> str:
    """Why they may send nothing to others just now, if that is so."""
    return _("A moderator has muted you for now.") if player.is_muted else ""


def lock_both(one: Player, other: Player) -> None:
    """Always in the same order, so that two who act on each other cannot deadlock."""
    for player in sorted((one, other), key=lambda each: each.pk):
        player.lock()


def follows(player: Player | None, other: Player) -> bool:
    return player is not None and Follow.objects.filter(player=player, other=other).exists()


def followed_by(player: Player | None) -> set[int]:
    if player is None or player.is_guest:
        return set()
    return set(Follow.objects.filter(player=player).values_list("other", flat=True))


def has_blocked(player: Player | None, other: Player) -> bool:
    return player is not None and Block.objects.filter(player=player, other=other).exists()


def kept_apart(some: Collection[int], others: Collection[int]) -> dict[int, set[int]]:
    """For each of `some`, those of `others` whom they have blocked, or who have blocked them."""
    either_way = Q(player__in=some, other__in=others) | Q(player__in=others, other__in=some)
    apart = defaultdict(set)
    for one, other in Block.objects.filter(either_way).values_list("player", "other"):
        apart[one].add(other)
        apart[other].add(one)
    return apart


def are_apart(one: int, other: int) -> bool:
    return bool(kept_apart([one], [other]))


def takes_challenges(player: Player, sender: Player) -> bool:
    """A guest has no such setting, and can be challenged only by someone whom they have played."""
    if not player.is_active or are_apart(player.pk, sender.pk):
        return False
    if player.is_guest or player.challengers == Challengers.ANYONE:
        return True
    if player.challengers == Challengers.FOLLOWED:
        return follows(player, sender)
    return player.challengers == Challengers.MEMBERS and not sender.is_guest


@transaction.atomic
def follow(player: Player, other: Player) -> bool:
    """Returns whether they now follow the other, which a block prevents."""
    lock_both(player, other)
    if are_apart(player.pk, other.pk):
        return False
    Follow.objects.get_or_create(player=player, other=other)
    return True


def unfollow(player: Player, other: Player) -> None:
    Follow.objects.filter(player=player, other=other).delete()


@transaction.atomic
def block(player: Player, other: Player) -> None:
    lock_both(player, other)
    Block.objects.get_or_create(player=player, other=other)
    unfollow(player, other)
    unfollow(other, player)
    blocked.send(Block, player=player, other=other)
