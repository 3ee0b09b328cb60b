from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game.features import Feature, Figure, NavLink, Panel, PlayerData, register

from .actions import wins_of
from .models import Streak


@register
class StreakFeature(Feature):
    navigation = [NavLink(45, "streak", gettext_lazy("Streak"))]
    home_panels = [Panel(70, "streak/home.html")]
    player_data = [PlayerData("streak", Streak, ["wins"])]

    def profile(self, player: Player) -> Iterator[Figure]:
        yield Figure(50, _("Streak"), str(wins_of(player)), reverse("streak"))
