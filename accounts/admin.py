import allauth.account.admin  # noqa: F401
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from accounts.models import Player
from accounts.paging import CappedPaginator

# allauth's own list would make a second section called Accounts. A player's row has their address.
admin.site.unregister(EmailAddress)


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ["username", "is_guest", "is_active", "is_staff", "last_seen"]
    list_filter = ["is_guest", "is_active", "is_staff", "groups"]
    search_fields = ["username", "email"]
    ordering = ["-id"]
    paginator = CappedPaginator
    show_full_result_count = False
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        ("Access", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> list[str]:
        """A guest's name has spaces, which the form would refuse."""
        return ["username"] if obj and obj.is_guest else []
