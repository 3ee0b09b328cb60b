from typing import Any

from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from accounts.players import guest_of
from game import matches
from game.live import tables
from game.models import Match


@receiver(pre_delete, sender=Player)
def leave_every_match(instance: Player, **kwargs: Any) -> None:
    """A match against the computer goes with its player. A person waiting for them wins."""
    for match in Match.objects.unfinished(instance).filter(computer__isnull=True):
        matches.resign(match, match.seat_of(instance) or 0)
    Match.objects.filter(player0=instance, computer__isnull=False).delete()


@receiver(user_logged_in)
def keep_the_guests_seats(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    if (guest := guest_of(request.session)) is None:
        return
    tables.hand_over(guest, user)
    if Match.objects.unfinished(guest).filter(computer__isnull=True).exists():
        warning = f"{guest} is in a live match. Sign out within a minute to return to it."
        messages.warning(request, warning, fail_silently=True)
