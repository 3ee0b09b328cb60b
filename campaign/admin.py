"""Django looks for the admin here. Each part lives with its mode."""

from campaign.opponents.admin import OpponentAdmin
from campaign.quests.admin import QuestAdmin

__all__ = ["OpponentAdmin", "QuestAdmin"]
