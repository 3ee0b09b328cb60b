"""Django looks for models here. Each lives with its mode."""

from campaign.content.models import ShippedItem
from campaign.highscore.models import Best, Run, Tier
from campaign.journey.models import Campaign, ShopCard, Victory
from campaign.ledger import LedgerEntry
from campaign.opponents.models import Opponent, Picture
from campaign.quests.models import Attempt, Award, Medal, Quest

__all__ = [
    "Attempt",
    "Award",
    "Best",
    "Campaign",
    "LedgerEntry",
    "Medal",
    "Opponent",
    "Picture",
    "Quest",
    "Run",
    "ShippedItem",
    "ShopCard",
    "Tier",
    "Victory",
]
