"""Which rewards a player has, which is next, and putting one on."""

from collections import Counter
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import PORTRAITS, Player
from campaign.daily.days import best_streak
from campaign.daily.models import DailyAnswer, DailyEntry
from campaign.journey.models import StageAward
from campaign.quests.models import Award
from campaign.rewards.holdings import Pile, piles
from campaign.rewards.models import Kind, Reward, Unlock
from game.errors import RefusedError
from game.features import Highlight
from game.models import Match
from game.words.authored import authored


class Standing(NamedTuple):
    reward: Reward
    medals: int
    is_unlocked: bool

    @property
    def lacking(self) -> int:
        return 0 if self.is_unlocked else max(self.reward.medals_needed - self.medals, 0)


def _counts_toward(reward: Reward, pile: Pile) -> bool:
    if pile.rank < reward.lowest_rank:
        return False
    if reward.chapter_id:  # a chapter's own reward counts its medals, even if nothing else does
        return pile.chapter == reward.chapter_id
    return pile.is_counted and reward.storyline_id in (None, pile.storyline)


def standings(player: int | None) -> list[Standing]:
    """A reward of a campaign that is not published is seen only by those who have it."""
    held = piles(player)
    unlocks = Unlock.objects.filter(player=player) if player else Unlock.objects.none()
    unlocked = set(unlocks.values_list("reward", flat=True))
    days = best_streak(player)

    def reached(reward: Reward) -> int:
        medals = sum(pile.size for pile in held if _counts_toward(reward, pile))
        return days if reward.is_for_a_streak else medals

    rewards = Reward.objects.select_related("chapter", "storyline")
    every = (Standing(each, reached(each), each.pk in unlocked) for each in rewards)
    return [
        each
        for each in every
        if not each.lacking or not each.reward.storyline or each.reward.storyline.is_published
    ]


def grant(player: int, match: Match | None = None) -> list[Standing]:
    found = standings(player)
    earned = (each.reward for each in found if not each.lacking and not each.is_unlocked)
    rows = [Unlock(player_id=player, reward=reward, match=match) for reward in earned]
    Unlock.objects.bulk_create(rows, ignore_conflicts=True)
    return found


def keep_for_its_holders(reward: Reward) -> None:
    """Before its price changes: those who held enough medals before it existed have no row yet."""
    holders = _with_the_streak(reward) if reward.is_for_a_streak else _with_the_medals(reward)
    rows = [Unlock(player_id=player, reward=reward) for player in holders]
    Unlock.objects.bulk_create(rows, ignore_conflicts=True, batch_size=500)


def _with_the_streak(reward: Reward) -> list[int]:
    entries, answers = (
        rows.filter(streak=reward.medals_needed).values_list("player", flat=True)
        for rows in (DailyEntry.objects, DailyAnswer.objects)
    )
    return list(entries.union(answers))


def _with_the_medals(reward: Reward) -> list[int]:
    quests = Award.objects.filter(rank__gte=reward.lowest_rank)
    quests = quests.filter(quest__chapter=reward.chapter) if reward.chapter else quests.counted()
    stages = StageAward.objects.filter(rank__gte=reward.lowest_rank)
    if reward.storyline:
        quests, stages = quests.none(), stages.filter(stage__storyline=reward.storyline)
    counts = Counter[int]()
    for awards in (quests, stages.none() if reward.chapter else stages):
        counts.update(dict(awards.values_list("player").annotate(Count("id"))))
    return [player for player, count in counts.items() if count >= reward.medals_needed]


def _address(reward: Reward) -> str:
    return f"{reverse('rewards')}#reward-{reward.pk}"


def next_in_sight(found: list[Standing]) -> Highlight | None:
    """The one that needs the fewest medals more. A medal of a higher rank weighs more."""
    ahead = [each for each in found if each.lacking and not each.reward.is_for_a_streak]
    if not ahead:
        return None
    nearest = min(ahead, key=lambda each: each.lacking * each.reward.lowest_rank)
    reward = nearest.reward
    detail = _("{kind} · {medals} to go").format(
        kind=reward.kind.label, medals=reward.medals_in_words(nearest.lacking)
    )
    return Highlight(
        20, _("Next reward"), authored(reward), detail, reward.picture, _address(reward)
    )


def next_for_a_streak(found: list[Standing], streak: int) -> Highlight | None:
    for reward in (each.reward for each in found if each.lacking and each.reward.is_for_a_streak):
        days = reward.medals_needed - streak
        words = ngettext("{kind} · {count} more day", "{kind} · {count} more days", days)
        detail = words.format(kind=reward.kind.label, count=days)
        return Highlight(
            20, _("Next reward"), authored(reward), detail, reward.picture, _address(reward)
        )
    return None


def just_earned(player: Player, match: Match) -> Highlight | None:
    unlocks = Unlock.objects.filter(player=player, match=match).select_related("reward")
    if not (rewards := [unlock.reward for unlock in unlocks.order_by("-reward__medals_needed")]):
        return None
    best, others = rewards[0], len(rewards) - 1
    detail = _("{kind} · Put it to use").format(kind=best.kind.label)
    if others:
        words = ngettext(
            "{kind}, and {count} more reward", "{kind}, and {count} more rewards", others
        )
        detail = words.format(kind=best.kind.label, count=others)
    return Highlight(
        10, _("New reward"), authored(best), detail, best.picture, _address(best), True
    )


@transaction.atomic
def use(player: Player, number: str) -> Reward:
    # The lock makes a rename or a deletion wait, so that it finds this player.
    known = Reward.objects.select_for_update(no_key=True)
    reward = known.filter(pk=number).first() if number.isdecimal() and len(number) < 10 else None
    standing = next((each for each in grant(player.pk) if each.reward == reward), None)
    if reward is None or standing is None:
        raise RefusedError(_("That reward is no longer on offer."))
    if standing.lacking:
        refusal = _("{reward} is not yours yet. It takes {medals}.")
        raise RefusedError(refusal.format(reward=authored(reward), medals=reward.price))
    Player.objects.filter(pk=player.pk).update(**{reward.kind: reward.value})
    return reward


def put_away(kind: str, players: Q) -> None:
    Player.objects.filter(players).update(**{kind: PORTRAITS[0] if kind == Kind.PORTRAIT else ""})
