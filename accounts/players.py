"""The player behind a request. Guests stay anonymous to Django, with an id in the session."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.base import SessionBase
from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.db.models import Value
from django.db.models.functions import Lower
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from accounts.models import Player
from accounts.names import guest_name
from accounts.rate_limits import address_of, count_against

GUEST_KEY = "guest"


def guest_of(session: SessionBase) -> Player | None:
    if (guest_id := session.get(GUEST_KEY)) is None:
        return None
    return Player.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()


def current_player(request: HttpRequest) -> Player | None:
    """The member or guest who is asking. Never creates one."""
    if "_player" not in vars(request):
        player = request.user if isinstance(request.user, Player) else guest_of(request.session)
        if player and timezone.now() - player.last_seen > timedelta(days=1):
            Player.objects.filter(pk=player.pk).update(last_seen=timezone.now())
            request.session.modified = True  # the cookie's year starts again
        vars(request)["_player"] = player
    found: Player | None = vars(request)["_player"]
    return found


def member_named(name: str) -> Player:
    """In any letter case. A guest or a banned member has no page."""
    named = Player.objects.members().alias(lower=Lower("username")).filter(lower=Lower(Value(name)))
    return get_object_or_404(named)


def ensure_player(request: HttpRequest) -> Player:
    """For actions, never for page loads: a visitor becomes a guest."""
    if (player := current_player(request)) is None:
        count_against("new guests", address_of(request))
        player = vars(request)["_player"] = _create_guest()
        request.session[GUEST_KEY] = player.pk
    return player


def _create_guest() -> Player:
    while True:
        name = guest_name()
        try:
            with transaction.atomic():
                return Player.objects.create(
                    username=name, is_guest=True, password=make_password(None)
                )
        except IntegrityError:
            if not Player.objects.filter(username=name).exists():
                raise


def was_deleted_meanwhile(request: HttpRequest) -> bool:
    """Whether the player who made this request has been deleted since it began."""
    if (player := vars(request).get("_player")) is None:
        return False
    with transaction.atomic():  # the lock waits for a deletion that is under way
        return not Player.objects.select_for_update(no_key=True).filter(pk=player.pk).exists()


def delete_player(player: Player) -> None:
    """Their other tabs may be writing just now. PostgreSQL then fails one side or the other."""
    for tries_left in (2, 1, 0):
        try:
            with transaction.atomic():
                Player.objects.select_for_update().filter(pk=player.pk).exists()
                Player.objects.filter(pk=player.pk).delete()
            return
        except (IntegrityError, OperationalError):
            if not tries_left:
                raise


def player_on_show(request: HttpRequest) -> Player | None:
    """An error page may come before the middleware has run, or while the database is down."""
    try:
        return current_player(request) if hasattr(request, "user") else None
    except (OperationalError, InterfaceError):
        return None


def template_context(request: HttpRequest) -> dict[str, Any]:
    return {
        "player": SimpleLazyObject(lambda: player_on_show(request)),
        "mail_configured": settings.MAIL_CONFIGURED,
        # Where signing in or up leads back to. A page that answers an action names its own.
        "return_to": request.get_full_path(),
    }
