"""Which quests a player can see, and which are open to them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q
from django.utils.translation import gettext, gettext_noop

from accounts.models import Player
from campaign.quests.awards import paired
from campaign.quests.models import Award, Chapter, Medal, Quest
from campaign.quests.models.authored import QuestQuerySet

CHAPTERS_LOOKED_AHEAD = 10
NOTICE_BOARD = Chapter(
    title=gettext_noop("The notice board"), about=gettext_noop("Quests that are open to all.")
)


# A player's medals, by quest and by the rank that each has in it today. One that its quest no
# longer offers is under a negative number instead.
Held = dict[tuple[int, int], Award]


class Entry(NamedTuple):
    quest: Quest
    medals: list[tuple[Medal, Award | None]]


class Section(NamedTuple):
    chapter: Chapter
    entries: list[Entry]
    missing: int

    @property
    def held(self) -> int:
        return sum(bool(award) for entry in self.entries for _, award in entry.medals)

    @property
    def total(self) -> int:
        return sum(len(entry.medals) for entry in self.entries)


def held_medals(player: Player | int | None, quests: Iterable[Quest] | None = None) -> Held:
    """In these quests, or in all."""
    awards = Award.objects.select_related("quest").prefetch_related("quest__medals")
    if quests is not None:
        awards = awards.filter(quest__in=quests)
    by_quest: dict[Quest, list[Award]] = {}
    for award in awards.filter(player=player) if player else ():
        by_quest.setdefault(award.quest, []).append(award)
    held: Held = {}
    for quest, own in by_quest.items():
        on_offer = paired((medal.challenge for medal in quest.medals.all()), own)
        held |= {(quest.pk, rank): award for rank, award in on_offer.items()}
        held |= {(quest.pk, -award.pk): award for award in own if award not in on_offer.values()}
    return held


def entry_for(quest: Quest, held: Held) -> Entry:
    return Entry(quest, [(medal, held.get((quest.pk, medal.rank))) for medal in quest.medals.all()])


class Gates:
    """How many medals a player lacks for each chapter. It never reads the whole catalogue."""

    def __init__(self, player: Player | int | None) -> None:
        self.player, self._missing = player, dict[int, int]()
        awards = Award.objects.filter(player=player) if player else Award.objects.none()
        rows = awards.values_list("quest__chapter", "quest__chapter__medals_count")
        by_chapter = list(rows.annotate(Count("id")).order_by())
        self.played_in = {chapter for chapter, _counts, _held in by_chapter}
        self.held = sum(held for _chapter, _counts, held in by_chapter)
        self.counted = sum(held for _chapter, counts, held in by_chapter if counts is not False)

    def missing(self, chapter: Chapter | None) -> int:
        """A chapter asks for no more medals than the chapters before it can still give."""
        # One that has been played in never closes again.
        if not chapter or chapter.pk in self.played_in or chapter.medals_needed <= self.counted:
            return 0
        if chapter.pk not in self._missing:
            self._missing[chapter.pk] = self._within_reach(chapter)
        return self._missing[chapter.pk]

    def _within_reach(self, chapter: Chapter) -> int:
        earlier = Quest.objects.on_offer().filter(
            Q(chapter=None) | Q(_before(chapter, "chapter__"), chapter__medals_count=True)
        )
        medals = Medal.objects.filter(quest__in=earlier).order_by()
        lacking, on_offer = chapter.medals_needed - self.counted, medals[: chapter.medals_needed]
        if (total := on_offer.count()) == chapter.medals_needed:
            return lacking
        held = held_medals(self.player, earlier) if self.player else {}
        return min(lacking, total - sum(rank > 0 for _quest, rank in held))


def _before(row: Chapter | Quest, path: str = "") -> Q:
    return Q(**{f"{path}order__lt": row.order}) | Q(
        **{f"{path}order": row.order, f"{path}id__lt": row.pk}
    )


def in_play_order() -> QuestQuerySet:
    chapters = F("chapter__order").asc(nulls_first=True)
    return Quest.objects.on_offer().order_by(chapters, "chapter_id", "order", "id")


def with_details(quests: QuestQuerySet) -> QuestQuerySet:
    return quests.select_related("opponent", "chapter").prefetch_related("medals")


def grouped(quests: Iterable[Quest], held: Held, gates: Gates) -> list[Section]:
    notice_board = Chapter(title=gettext(NOTICE_BOARD.title), about=gettext(NOTICE_BOARD.about))
    return [
        Section(chapter or notice_board, [entry_for(q, held) for q in own], gates.missing(chapter))
        for chapter, own in groupby(quests, lambda quest: quest.chapter)
    ]


def sections(held: Held) -> list[Section]:
    """The whole catalogue, for whoever holds these medals. Pages show it a part at a time."""
    player = next((award.player_id for award in held.values()), None)
    return grouped(with_details(in_play_order()), held, Gates(player))


def medals_missing(player: Player | None, quest: Quest) -> int:
    if not quest.chapter or not quest.chapter.medals_needed:
        return 0
    return Gates(player).missing(quest.chapter)


def next_quest(player: Player | None, quest: Quest) -> Quest | None:
    if not quest.is_on_offer:
        return None
    beside = in_play_order().filter(chapter=quest.chapter).exclude(_before(quest) | Q(pk=quest.pk))
    if following := beside.first():
        return following
    gates, chapters = Gates(player), Chapter.objects.all()
    if quest.chapter:
        chapters = chapters.exclude(_before(quest.chapter) | Q(pk=quest.chapter_id))
    with_quests = chapters.filter(Exists(Quest.objects.on_offer().filter(chapter=OuterRef("pk"))))
    chapter = next((c for c in with_quests[:CHAPTERS_LOOKED_AHEAD] if not gates.missing(c)), None)
    return in_play_order().filter(chapter=chapter).first() if chapter else None
