from typing import Any

from allauth.account.signals import password_changed
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import guest_of
from game.live import actions, known_tables, queue
from game.live.models import LiveTable
from game.live.news import announce_change


@receiver(user_logged_out)
@receiver(password_changed)
def make_sockets_look_again(request: HttpRequest, user: Player | None, **kwargs: Any) -> None:
    """Or a socket would go on making moves for a few seconds, until its next heartbeat."""
    if user:
        look_at_their_sockets(user)


def look_at_their_sockets(player: Player) -> None:
    for table in LiveTable.objects.filter(Q(player0=player) | Q(player1=player), is_playing=True):
        known_tables.take(table.code)
        announce_change(table)


@receiver(user_logged_in)
def keep_the_guests_seats(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    if (guest := guest_of(request.session)) is None:
        return
    actions.hand_over(guest, user)
    if queue.playing_at(guest).exists():
        warning = _("{guest} is in a live match. Sign out within a minute to return to it.").format(
            guest=guest
        )
        messages.warning(request, warning, fail_silently=True)
