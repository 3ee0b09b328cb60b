import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.lookalikes import check_new_name
from accounts.middleware import MAIL_OUTCOME
from accounts.models import Player
from accounts.players import GUEST_KEY, guest_of
from accounts.rate_limits import address_of

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": gettext_lazy("Someone has that name already. If it is you, sign in.")
    }

    def new_user(self, request: HttpRequest) -> Player:
        player = guest_of(request.session) or Player()
        player.is_guest = False
        return player

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow)
        user = getattr(context.request, "user", None)
        check_new_name(username, user if isinstance(user, Player) else None)
        return username

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        player = super().save_user(request, user, form, commit=False)  # hashing takes no lock
        try:
            with transaction.atomic():
                if commit:
                    player.save()
        except IntegrityError as error:
            messages.error(request, _("That name has just been taken. If it was by you, sign in."))
            raise ImmediateHttpResponse(redirect(request.get_full_path())) from error
        return player

    def login(self, request: HttpRequest, user: Player) -> None:
        """Django would change the CSRF secret, and so break the forms in every other tab.

        A secret that someone else has learnt is still useless, as the origin is checked too.
        """
        secret = request.META.get("CSRF_COOKIE")
        super().login(request, user)
        if secret:
            request.META["CSRF_COOKIE"] = secret

    def logout(self, request: HttpRequest) -> None:
        """A guest who signed in to another account finds their own progress again afterwards."""
        guest = guest_of(request.session)
        super().logout(request)
        if guest:
            request.session[GUEST_KEY] = guest.pk

    def set_password(self, user: Player, password: str) -> None:
        """allauth lifts a lockout on the address after a reset, but ours is on the name."""
        super().set_password(user, password)
        if context.request:
            self._delete_login_attempts_cached_email(context.request, username=user.username)

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def add_message(self, request: HttpRequest, *arguments: Any, **options: Any) -> None:
        template = arguments[1] if arguments[1:] else options.get("message_template")
        if not ("_sent" in (template or "") and vars(request).get("_mail_failed")):
            super().add_message(request, *arguments, **options)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def send_mail(self, template_prefix: str, email: str, values: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, values)
        except OSError:
            logger.exception("Mail could not be sent. Check EMAIL_URL.")
            vars(context.request).update({"_mail_failed": True, MAIL_OUTCOME: context.request.path})
            messages.error(
                context.request, _("The mail could not be sent. Please try again later.")
            )
