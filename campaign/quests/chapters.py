"""Which quests a player can see, and which are open to them."""

from typing import NamedTuple

from accounts.models import Player
from campaign.quests.models import Chapter, Medal, Quest
from campaign.quests.progress_models import Award

NOTICE_BOARD = Chapter(title="The notice board", about="Quests that are open to all.")


# A player's medals, by quest and rank.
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


def held_medals(player: Player | None) -> Held:
    awards = Award.objects.filter(player=player) if player else ()
    return {(award.quest_id, award.rank): award for award in awards}


def entry_for(quest: Quest, held: Held) -> Entry:
    return Entry(quest, [(medal, held.get((quest.pk, medal.rank))) for medal in quest.medals.all()])


def sections(held: Held) -> list[Section]:
    """A chapter asks for no more medals than the chapters before it can still give."""
    published = Quest.objects.filter(status=Quest.Status.PUBLISHED).select_related(
        "opponent", "chapter"
    )
    by_chapter: dict[Chapter | None, list[Entry]] = {}
    for quest in published.prefetch_related("medals"):
        by_chapter.setdefault(quest.chapter, []).append(entry_for(quest, held))
    found: list[Section] = []
    within_reach = len(held)
    for chapter in sorted(by_chapter, key=lambda each: (each.order, each.pk) if each else (-1, 0)):
        section = Section(chapter or NOTICE_BOARD, by_chapter[chapter], 0)
        if not section.held:  # one that has been played in never closes again
            needed = min(section.chapter.medals_needed, within_reach)
            section = section._replace(missing=max(needed - len(held), 0))
        within_reach += section.total - section.held
        found.append(section)
    return found


def medals_missing(player: Player | None, quest: Quest) -> int:
    if not quest.chapter or not quest.chapter.medals_needed:
        return 0
    found = sections(held_medals(player))
    return next((s.missing for s in found if s.chapter.pk == quest.chapter_id), 0)


def next_quest(player: Player | None, quest: Quest) -> Quest | None:
    open_quests = [
        e.quest for s in sections(held_medals(player)) if not s.missing for e in s.entries
    ]
    later = open_quests[open_quests.index(quest) + 1 :] if quest in open_quests else []
    return later[0] if later else None
