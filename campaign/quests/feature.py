from collections.abc import Iterator

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
from campaign.quests.models import Attempt, Award, Chapter, Medal, MedalCount, Quest
from game.features import (
    Feature,
    Figure,
    ManualSection,
    NavLink,
    Panel,
    PlayerData,
    register,
)


@register
class Quests(Feature):
    navigation = [NavLink(30, "quests", gettext_lazy("Quests"))]
    home_panels = [Panel(20, "campaign/quests/home.html")]
    authors_may_edit = [Chapter, Quest, Medal]
    player_data = [
        PlayerData("medals", Award, ("quest__title", "rank", "title", "text", "earned_at")),
        PlayerData("medal_count", MedalCount, ("medals", "at"), on_a_leaderboard=Q()),
        PlayerData(
            "quest_attempts",
            Attempt,
            ("quest__title", "match__code", "new_ranks", "is_play_test"),
            keeps_guest=False,
        ),
    ]

    def profile(self, player: Player) -> Iterator[Figure]:
        count = MedalCount.objects.filter(player=player).first()
        yield Figure(20, _("Medals"), str(count.medals if count else 0), reverse("medals"))

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(40, "quests", _("MiniQuests"), "campaign/quests/manual.html")
