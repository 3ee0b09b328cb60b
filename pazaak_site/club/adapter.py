"""The club's say in signing up and signing in."""

import re
from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from django.core.exceptions import ValidationError
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.adapter import AccountAdapter
from accounts.lookalikes import words_in
from accounts.models import Player
from pazaak_site.club.models import Club, Invitation
from pazaak_site.moderation import sanctions

# In the session: the token of the invitation that this browser has opened.
INVITED_BY = "invitation"
DISGUISES = str.maketrans("0134578l@$", "oieastbias")


def _undisguised(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold().translate(DISGUISES))


def has_blocked_word(name: str, blocked: str) -> bool:
    whole = _undisguised(name)
    words = {whole, *map(_undisguised, words_in(name))}
    entries = (entry.strip() for entry in re.split(r"[\r\n,]", blocked))
    return any(
        word in (words if entry.startswith("=") else whole)
        for entry in entries
        if (word := _undisguised(entry))
    )


class ClubAdapter(AccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        if Club.current().sign_up == Club.SignUp.OPEN:
            return True
        return Invitation.still_open(request.session.get(INVITED_BY, "")).exists()

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        if Club.current().sign_up == Club.SignUp.OPEN:
            return super().save_user(request, user, form, commit)
        token = request.session.get(INVITED_BY, "")
        if not Invitation.still_open(token).update(used=F("used") + 1):  # someone was quicker
            raise ImmediateHttpResponse(redirect("account_signup"))
        try:
            return super().save_user(request, user, form, commit)
        except ImmediateHttpResponse:
            Invitation.objects.filter(token=token).update(used=F("used") - 1)
            raise

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow)
        blocked = Club.objects.values_list("blocked_words", flat=True).first() or ""
        if has_blocked_word(username, blocked) or sanctions.was_taken_away(username):
            raise ValidationError(_("That name is not allowed here. Choose another."))
        return username

    def respond_user_inactive(self, request: HttpRequest, user: Player) -> HttpResponse:
        """They have given the right password, so they may be told why."""
        context = {"sanction": sanctions.keeping_out(user.pk)}
        return render(request, "moderation/kept_out.html", context, status=403)
