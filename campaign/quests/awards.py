"""Which of a quest's medals a player holds. An award belongs to what was asked, not to a rank."""

from collections.abc import Iterable

from campaign.conditions.goals import Challenge
from campaign.quests.models import Award, Medal


def paired(challenges: Iterable[Challenge], awards: Iterable[Award]) -> dict[int, Award]:
    """The award for each challenge that has one, by its rank. All are of one quest and player.

    Two medals may ask the same thing, so an award goes to one of its own rank if it can.
    """
    challenges, spare, found = list(challenges), list(awards), dict[int, Award]()
    for needs_rank in (True, False):
        for challenge in challenges:
            award = next((a for a in spare if _fits(a, challenge, needs_rank)), None)
            if award and challenge.rank not in found:
                found[challenge.rank] = award
                spare.remove(award)
    return found


def _fits(award: Award, challenge: Challenge, needs_rank: bool) -> bool:
    if not award.asked:  # made by a program that did not say, so its rank is all that is known
        return award.rank == challenge.rank
    return award.asked == challenge.asked and (award.rank == challenge.rank or not needs_rank)


def holders(medal: Medal) -> int:
    awards = Award.objects.filter(quest=medal.quest_id, asked=medal.challenge.asked)
    return awards.values("player").distinct().count()
