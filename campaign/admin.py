"""Django looks for the admin here. Each part lives with its mode."""

from campaign.highscore.admin import TierAdmin
from campaign.journey.admin import ShopCardAdmin
from campaign.opponents.admin import OpponentAdmin
from campaign.quests.admin import ChapterAdmin, QuestAdmin

__all__ = ["ChapterAdmin", "OpponentAdmin", "QuestAdmin", "ShopCardAdmin", "TierAdmin"]
