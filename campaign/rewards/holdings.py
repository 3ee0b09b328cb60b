"""A player's medals from quests and campaigns, as queries that the database can count and page."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.db.models import Case, Count, Exists, F, IntegerField, OuterRef, QuerySet, When

from campaign.journey.models import StageAward
from campaign.quests.chapters import held_medals
from campaign.quests.models import Award, Medal, Quest, Rank


class Pile(NamedTuple):
    """Medals that are alike in all that a reward can ask."""

    rank: int
    chapter: int | None
    storyline: int | None
    is_counted: bool
    size: int


def quest_medals(player: int | None) -> QuerySet[Any]:
    """Each has `rank_now`, since an author may have given it another rank."""
    awards = Award.objects.filter(player=player) if player else Award.objects.none()
    same = Medal.objects.filter(
        quest=OuterRef("quest"), rank=OuterRef("rank"), title=OuterRef("title")
    )
    edited = Quest.objects.filter(pk__in=awards.exclude(Exists(same)).values("quest"))
    moved = defaultdict(list)
    for (_quest, rank), award in held_medals(player, edited).items():
        if 0 < rank != award.rank:
            moved[rank].append(award.pk)
    whens = (When(pk__in=ids, then=rank) for rank, ids in moved.items())
    return awards.annotate(rank_now=Case(*whens, default=F("rank"), output_field=IntegerField()))


def stage_medals(player: int | None) -> QuerySet[Any]:
    awards = StageAward.objects.filter(player=player) if player else StageAward.objects.none()
    return awards.annotate(rank_now=F("rank"))


def piles(player: int | None) -> list[Pile]:
    parts = ("rank_now", "quest__chapter", "quest__chapter__medals_count")
    of_quests = quest_medals(player).values_list(*parts).annotate(Count("id"))
    of_stages = stage_medals(player).values_list("rank", "stage__storyline").annotate(Count("id"))
    return [
        *(Pile(rank, at, None, counts is not False, size) for rank, at, counts, size in of_quests),
        *(Pile(rank, None, storyline, True, size) for rank, storyline, size in of_stages),
    ]


def by_rank(held: list[Pile]) -> list[tuple[Rank, int]]:
    return [(rank, sum(pile.size for pile in held if pile.rank == rank)) for rank in Rank]
