from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from reversion.models import Revision

from campaign.quests.models import (
    Attempt,
    Award,
    Chapter,
    Like,
    Medal,
    MedalCount,
    Quest,
    Suggestion,
)
from game.features import (
    Announcement,
    Feature,
    ManualSection,
    NavLink,
    Panel,
    PlayerData,
    register,
)


@register
class Quests(Feature):
    navigation = [NavLink(30, "quests", gettext_lazy("Quests"), "/daily/ /medals/ /rewards/")]
    home_panels = [Panel(20, "campaign/quests/home.html")]
    authors_may_edit = [Chapter, Quest, Medal, Suggestion]
    replay_panels = [Panel(10, "campaign/quests/from_position.html")]
    player_data = [
        PlayerData("medals", Award, ("quest__title", "rank", "title", "text", "earned_at")),
        PlayerData("medal_count", MedalCount, ("medals", "at"), on_a_leaderboard=Q()),
        PlayerData(
            "quest_attempts",
            Attempt,
            ("quest__title", "match__code", "new_ranks", "is_play_test"),
            keeps_guest=False,
        ),
        PlayerData("liked_quests", Like, ("quest__title",), keeps_guest=False),
        PlayerData("suggestions", Suggestion, ("title", "note", "position", "status", "sent_at")),
        PlayerData("quest_edits", Revision, ("date_created", "comment"), player_field="user"),
    ]

    def announcements(self) -> Iterator[Announcement]:
        for quest in Quest.objects.on_offer().only("slug", "title", "story"):
            title = _("New quest: {title}").format(title=quest.title)
            yield Announcement(
                "quests", str(quest.pk), title, quest.story, quest.get_absolute_url()
            )

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(40, "quests", _("MiniQuests"), "campaign/quests/manual.html")
