from campaign.quests.models.authored import Chapter, CheckReport, Medal, Quest, Rank, UnsolvedMedal
from campaign.quests.models.progress import Attempt, Award, MedalCount, Tally

__all__ = [
    "Attempt",
    "Award",
    "Chapter",
    "CheckReport",
    "Medal",
    "MedalCount",
    "Quest",
    "Rank",
    "Tally",
    "UnsolvedMedal",
]
