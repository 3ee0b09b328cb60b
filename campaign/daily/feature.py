from collections.abc import Iterable, Sequence

from campaign.daily.models import Daily, DailyEntry, DailyPick
from game.features import (
    Feature,
    Panel,
    PlayerData,
    portraits_copied,
    register,
)


@register
class DailyChallenge(Feature):
    home_panels = [Panel(60, "campaign/daily/home.html")]
    authors_may_edit = [DailyPick]
    player_data = [
        PlayerData("daily_challenges", DailyEntry, ("daily", "is_counted", "streak", "match__code"))
    ]

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        return portraits_copied(Daily, addresses)
