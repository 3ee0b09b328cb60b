"""Whether a quest's medals reward skill: each within reach, and the best ones only when sought."""

from typing import NamedTuple

from campaign.conditions.goals import Challenge
from campaign.quests import solver
from campaign.quests.models import Rank
from campaign.quests.solutions import QuestCopy, earns

WITHIN_REACH = 0.1
CLEARLY_MORE = 1.5
BATCH = 100


class Rates(NamedTuple):
    """How often a medal comes to someone who goes for it, and to someone who only plays to win."""

    challenge: Challenge
    attempts: int
    sought: float
    unsought: float

    @property
    def fault(self) -> str:
        if self.sought < WITHIN_REACH:
            return "OUT OF REACH"
        spread = sum(rate * (1 - rate) for rate in (self.sought, self.unsought))
        is_sure = self.sought - self.unsought > 1.96 * (spread / self.attempts) ** 0.5
        is_clear = is_sure and self.sought >= CLEARLY_MORE * self.unsought
        return "LUCK" if self.challenge.rank >= Rank.GOLD and not is_clear else ""


def measure(brief: QuestCopy, attempts: int, first: int = 0) -> list[Rates]:
    """`first` numbers the first deal, so that a second measure can use other cards."""
    numbers = range(first, first + attempts)
    batches = [numbers[start : start + BATCH] for start in range(0, attempts, BATCH)]
    to_win = Challenge(0, "", [])
    plain = [game for batch in batches for game in solver.attempt(brief, to_win, batch)]
    found = []
    for challenge in brief.challenges:
        tried = plain
        if challenge.conditions:
            tried = [game for batch in batches for game in solver.attempt(brief, challenge, batch)]
        rates = (sum(earns(game, challenge) for game in games) for games in (tried, plain))
        found.append(Rates(challenge, attempts, *(earned / attempts for earned in rates)))
    return found
