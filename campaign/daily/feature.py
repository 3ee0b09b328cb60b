from collections.abc import Iterable, Sequence

from campaign.daily.models import Daily, DailyAnswer, DailyEntry, DailyPick
from game.features import (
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

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        return portraits_copied(Daily, addresses)
