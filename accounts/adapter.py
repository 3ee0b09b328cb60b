import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from accounts.models import Player
from accounts.players import GUEST_KEY, guest_of
from accounts.rate_limits import address_of

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def new_user(self, request: HttpRequest) -> Player:
        player = guest_of(request.session) or Player()
        player.is_guest = False
        return player

    def logout(self, request: HttpRequest) -> None:
        """A guest who signed in to another account finds their own progress again afterwards."""
        guest = guest_of(request.session)
        super().logout(request)
        if guest:
            request.session[GUEST_KEY] = guest.pk

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def add_message(self, request: HttpRequest, *arguments: Any, **options: Any) -> None:
        if not vars(request).pop("_mail_failed", False):  # allauth would now say that it was sent
            super().add_message(request, *arguments, **options)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def send_mail(self, template_prefix: str, email: str, values: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, values)
        except OSError:
            logger.exception("Mail could not be sent. Check EMAIL_URL.")
            vars(context.request)["_mail_failed"] = True
            messages.error(context.request, "The mail could not be sent. Please try again later.")
