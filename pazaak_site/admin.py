"""The players' admin, with the guard against old tabs that the content has."""

from django.contrib import admin
from django.contrib.auth.forms import UserChangeForm

from accounts.admin import PlayerAdmin
from accounts.models import Player
from game.shown import fingerprint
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
