"""A `Storyline` is a campaign as its author wrote it, and a `Campaign` one player's run at it."""

from campaign.journey.models.progress import Campaign, StageAward, StageMatch, Victory
from campaign.journey.models.stages import Stage
from campaign.journey.models.storylines import CIRCUIT, ShopCard, Storyline, StorylineReport

__all__ = [
    "CIRCUIT",
    "Campaign",
    "ShopCard",
    "Stage",
    "StageAward",
    "StageMatch",
    "Storyline",
    "StorylineReport",
    "Victory",
]
