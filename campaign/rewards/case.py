"""One page of a medal case: each medal, where it was won, and how rare it is."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Count, F, QuerySet, Value
from django.utils.translation import gettext as _

from campaign.conditions.goals import Challenge
from campaign.journey.models import StageAward
from campaign.journey.track import Track
from campaign.quests.chapters import held_medals
from campaign.quests.models import Award, Rank
from campaign.rewards.holdings import quest_medals, stage_medals
from game.shown import fingerprint
from game.words.authored import authored

RARITY_KEPT_FOR_SECONDS = 600


class Rarity(NamedTuple):
    """Among the players who hold any medal of the same quest or stage."""

    holders: int
    among: int

    @property
    def is_rare(self) -> bool:
        return self.holders == 1 or self.holders * 5 <= self.among

    @property
    def name(self) -> str:
        if self.holders == 1:
            return _("The only one")
        if self.holders * 20 <= self.among:
            return _("Very rare")
        if self.is_rare:
            return _("Rare")
        return _("Uncommon") if self.holders * 2 <= self.among else _("Common")


class Exhibit(NamedTuple):
    rank: Rank
    title: str
    wording: str
    place: str
    address: str
    earned_at: datetime
    rarity: Rarity
    is_on_offer: bool


def listed(owner: int | None, rank: int = 0) -> QuerySet[Any, Any]:
    """The highest rank first, and the newest within it. Rows are for `exhibits`."""
    of_quests = quest_medals(owner).annotate(when=F("earned_at"), is_quest=Value(True))
    of_stages = stage_medals(owner).annotate(when=F("at"), is_quest=Value(False))
    first, second = (
        (each.filter(rank_now=rank) if rank else each).values_list(
            "id", "rank_now", "when", "is_quest"
        )
        for each in (of_quests, of_stages)
    )
    both: QuerySet[Any, Any] = first.union(second, all=True)
    return both.order_by("-rank_now", "-when", "is_quest", "id")


def exhibits(owner: int | None, rows: Sequence[Any]) -> list[Exhibit]:
    ids = {kind: [row[0] for row in rows if row[3] == kind] for kind in (True, False)}
    made = {True: _of_quests(owner, ids[True]), False: _of_stages(ids[False])}
    return [
        made[kind][number]._replace(rank=Rank(rank))
        for number, rank, _when, kind in rows
        if number in made[kind]
    ]


def _of_quests(owner: int | None, ids: list[int]) -> dict[int, Exhibit]:
    awards = list(Award.objects.filter(pk__in=ids).select_related("quest"))
    held = held_medals(owner, {award.quest for award in awards})
    offered = {award.pk for (_quest, rank), award in held.items() if rank > 0}
    rarity = _rarities(Award, "quest", awards)
    return {
        award.pk: Exhibit(
            *(Rank(award.rank), award.title, award.wording, authored(award.quest)),
            award.quest.get_absolute_url() if award.quest.is_on_offer else "",
            *(award.earned_at, rarity[award.pk]),
            award.quest.is_on_offer and award.pk in offered,
        )
        for award in awards
    }


def _of_stages(ids: list[int]) -> dict[int, Exhibit]:
    awards = list(StageAward.objects.filter(pk__in=ids).select_related("stage__storyline"))
    rarity, found = _rarities(StageAward, "stage", awards), {}
    for award in awards:
        stage, storyline = award.stage, award.stage.storyline
        is_open = storyline.is_published and not stage.is_retired
        found[award.pk] = Exhibit(
            *(Rank(award.rank), award.title, Challenge.asking(0, "", award.asked).text),
            f"{authored(storyline)} · {authored(stage)}",
            Track(storyline).url("campaign_map") if storyline.is_published else "",
            *(award.at, rarity[award.pk]),
            is_open and any(medal.asked == award.asked for medal in stage.challenges),
        )
    return found


def _rarities(model: type[Any], place: str, awards: Sequence[Any]) -> dict[int, Rarity]:
    """Counting grows with the number of players, so a page's counts are kept for a while."""

    def counted() -> dict[int, tuple[int, int]]:
        places = {award.pk: getattr(award, f"{place}_id") for award in awards}
        there = model.objects.filter(**{f"{place}__in": set(places.values())})
        players = Count("player", distinct=True)
        among = dict(there.values_list(place).annotate(count=players))
        by_medal = there.values_list(place, "asked").annotate(count=players)
        holders = {(at, asked): count for at, asked, count in by_medal}
        return {
            award.pk: (
                holders.get((places[award.pk], award.asked), 1),
                among.get(places[award.pk], 1),
            )
            for award in awards
        }

    if not awards:
        return {}
    key = f"rarity/{place}/{fingerprint(sorted(award.pk for award in awards))}"
    counts = cache.get_or_set(key, counted, RARITY_KEPT_FOR_SECONDS) or {}
    return {number: Rarity(*pair) for number, pair in counts.items()}
