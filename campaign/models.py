"""Django looks for models here. Each lives with its mode."""

from campaign.content.models import ShippedItem
from campaign.journey.models import Campaign, Victory
from campaign.ledger import LedgerEntry
from campaign.opponents.models import Opponent
from campaign.quests.models import Attempt, Award, Medal, Quest

__all__ = [
    "Attempt",
    "Award",
    "Campaign",
    "LedgerEntry",
    "Medal",
    "Opponent",
    "Quest",
    "ShippedItem",
    "Victory",
]
