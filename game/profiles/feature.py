from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Block, Follow
from game.features import Feature, ManualSection, NavLink, Panel, PlayerData, register


@register
class Profiles(Feature):
    online_tabs = [NavLink(30, "players", gettext_lazy("Players"))]
    settings_panels = [Panel(10, "game/profiles/settings.html")]
    # Who follows or blocks a player is those others' data, and is not told.
    player_data = [
        PlayerData("following", Follow, ("other__username",), keeps_guest=False),
        PlayerData("blocked", Block, ("other__username",), keeps_guest=False),
    ]

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(51, "players", _("Players"), "game/profiles/manual.html")
