from campaign.quests.models.authored import Chapter, CheckReport, Medal, Quest, Rank, UnsolvedMedal
from campaign.quests.models.progress import Attempt, Award, Like, MedalCount, Tally
from campaign.quests.models.suggested import Suggestion

__all__ = [
    "Attempt",
    "Award",
    "Chapter",
    "CheckReport",
    "Like",
    "Medal",
    "MedalCount",
    "Quest",
    "Rank",
    "Suggestion",
    "Tally",
    "UnsolvedMedal",
]
