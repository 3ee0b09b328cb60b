"""Which quests a player can see, and which are open to them."""

from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from accounts.models import Player
from campaign.quests.awards import paired
from campaign.quests.models import Award, Chapter, Medal, Quest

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


def held_medals(player: Player | None) -> Held:
    awards = Award.objects.select_related("quest").prefetch_related("quest__medals")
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


def sections(held: Held) -> list[Section]:
    """A chapter asks for no more medals than the chapters before it can still give."""
    published = Quest.objects.filter(status=Quest.Status.PUBLISHED).select_related(
        "opponent", "chapter"
    )
    by_chapter: dict[Chapter | None, list[Entry]] = {}
    for quest in published.prefetch_related("medals"):
        by_chapter.setdefault(quest.chapter, []).append(entry_for(quest, held))
    notice_board = Chapter(title=gettext(NOTICE_BOARD.title), about=gettext(NOTICE_BOARD.about))
    found: list[Section] = []
    within_reach = len(held)
    for chapter in sorted(by_chapter, key=lambda each: (each.order, each.pk) if each else (-1, 0)):
        section = Section(chapter or notice_board, by_chapter[chapter], 0)
        played_in = any(e.quest.pk == quest_id for e in section.entries for quest_id, _ in held)
        if not played_in:  # one that has been played in never closes again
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
