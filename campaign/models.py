"""Django looks for models here. Each lives with its mode."""

from campaign.content.models import ShippedItem
from campaign.daily.models import Daily, DailyEntry
from campaign.highscore.models import Best, Run, Tier
from campaign.journey.models import Campaign, ShopCard, Victory
from campaign.ledger import LedgerEntry
from campaign.opponents.models import Opponent, Picture
from campaign.quests.models import Chapter, CheckReport, Medal, Quest
from campaign.quests.progress_models import Attempt, Award, Collector, Tally

__all__ = [
    "Attempt",
    "Award",
    "Best",
    "Campaign",
    "Chapter",
    "CheckReport",
    "Collector",
    "Daily",
    "DailyEntry",
    "LedgerEntry",
    "Medal",
    "Opponent",
    "Picture",
    "Quest",
    "Run",
    "ShippedItem",
    "ShopCard",
    "Tally",
    "Tier",
    "Victory",
]
