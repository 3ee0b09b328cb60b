from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.daily import actions
from campaign.daily.models import Daily, DailyAnswer, DailyEntry, DailyPick
from game.errors import RefusedError
from game.features import (
    Announcement,
    Feature,
    Panel,
    PlayerData,
    portraits_copied,
    register,
)


@register
class DailyChallenge(Feature):
    home_panels = [Panel(5, "campaign/daily/home.html")]
    authors_may_edit = [DailyPick]
    player_data = [
        PlayerData(
            "daily_challenges",
            DailyEntry,
            ("daily", "is_counted", "streak", "goals", "accuracy", "match__code"),
        ),
        PlayerData("daily_puzzles", DailyAnswer, ("daily", "move", "is_right", "streak")),
    ]

    def announcements(self) -> Iterator[Announcement]:
        """At midnight UTC."""
        with suppress(RefusedError):  # a site with no quest has no daily
            daily = actions.todays()
            title = _("Today's challenge: {title}").format(title=daily.title)
            yield Announcement("daily", str(daily.day), title, daily.story, reverse("daily"))

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        return portraits_copied(Daily, addresses)
