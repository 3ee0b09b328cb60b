"""The players' admin, with the guard against old tabs that the content has, and password links."""

from collections.abc import Callable
from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib import admin
from django.contrib.auth.forms import UserChangeForm
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html

from accounts.admin import PlayerAdmin
from accounts.models import Player
from accounts.players import ensure_player
from game.shown import fingerprint
from game.views.links import shareable
from game.widgets.admin_edits import ContentAdmin, EditForm


class PlayerForm(EditForm, UserChangeForm[Player]):
    @staticmethod
    def revision(row: Player) -> str:
        access = row.is_active, row.is_staff, row.is_superuser
        return fingerprint(
            row.username, row.email, access, [g.pk for g in row.groups.order_by("pk")]
        )


admin.site.unregister(Player)


@admin.register(Player)
class GuardedPlayerAdmin(ContentAdmin, PlayerAdmin):
    form = PlayerForm
    fieldsets = [
        (None, {"fields": ["username", "password", "forgotten_password", "email"]}),
        *PlayerAdmin.fieldsets[1:],
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), "forgotten_password"]

    def forgotten_password(self, player: Player) -> str:
        if player.is_guest:
            return "A guest has no password."
        address = reverse("admin:accounts_player_password_link", args=[player.pk])
        return format_html('<a href="{}">Make a one-time link for them</a>', address)

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return {"password_link": ("<int:number>/password-link/", self.password_link)}

    def password_link(self, request: HttpRequest, number: int) -> HttpResponse:
        """It is the link that a mail would carry, so it ends once the password has changed."""
        member = get_object_or_404(Player.objects.members(), pk=number)
        if (member.is_staff or member.is_superuser) and not ensure_player(request).is_superuser:
            raise PermissionDenied
        context = self.admin_site.each_context(request) | {"member": member}
        context |= {"title": f"A one-time link for {member}", "opts": self.opts}
        if request.method == "POST":
            key = [user_pk_to_url_str(member), default_token_generator.make_token(member)]
            context["link"] = shareable(
                request, reverse("account_reset_password_from_key", args=key)
            )
            self.log_change(request, member, "Made a one-time link to set the password.")
        return render(request, "admin/accounts/password_link.html", context)
