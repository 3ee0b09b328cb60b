"""Exporting quests as a pack, and importing one: all of it or none."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db import transaction

from campaign.content.sections import CHAPTERS, OPPONENTS, QUESTS, SECTIONS, Entry, Section
from campaign.content.text import PackError, read_pack, write_pack
from campaign.quests.models import Quest
from game.engine.errors import quoted

MOST_PROBLEMS = 50
MOST_ENTRIES = 500


def entries(pack: dict[str, Any]) -> Iterator[tuple[Section, Entry]]:
    """Each entry with its section, those that others refer to first."""
    names = [section.name for section in SECTIONS]
    if unknown := sorted(pack.keys() - set(names)):
        raise PackError(f"A pack has {', '.join(names)}, but no {quoted(unknown[0])}.")
    for section in SECTIONS:
        given = pack.get(section.name) or []
        if not isinstance(given, list):
            raise PackError(
                f"{section.name}: this must be a list, each entry starting with “- id:”."
            )
        if len(given) > MOST_ENTRIES:
            raise PackError(f"A pack holds at most {MOST_ENTRIES} {section.name}.")
        seen = set()
        for number, entry in enumerate(given, 1):
            slug = entry.get("id") if isinstance(entry, dict) else None
            if not slug or not isinstance(slug, str) or not slug.isprintable():
                raise PackError(f"{section.name}, entry {number}: it needs an id.")
            if slug.lower() in seen:
                raise PackError(f"{section.name}: two entries have the id {quoted(slug)}.")
            seen.add(slug.lower())
            yield section, entry


def store(section: Section, entry: Entry) -> Any:
    try:
        return section.store(entry)
    except PackError as error:
        where = f"{section.model.__name__} {quoted(entry['id'])}"
        raise PackError(*(f"{where}, {problem}" for problem in error.problems)) from error


class Change(NamedTuple):
    kind: str
    slug: str
    is_new: bool
    fields: list[str]

    def __str__(self) -> str:
        what = "new" if self.is_new else f"changes {', '.join(self.fields)}"
        return f"{self.kind} {self.slug}: {what if self.is_new or self.fields else 'unchanged'}"


@transaction.atomic
def import_pack(data: bytes, *, dry_run: bool = False) -> list[Change]:
    """Rows are matched by id, so importing a pack again changes nothing."""
    changes: list[Change] = []
    problems: list[str] = []
    for section, entry in entries(read_pack(data)):
        existing = section.find(entry["id"])
        before = section.write(existing, with_local=True) if existing else {}
        try:
            after = section.write(store(section, entry), with_local=True)
        except PackError as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
            continue
        fields = [name for name in before | after if before.get(name) != after.get(name)]
        changes.append(Change(section.model.__name__, entry["id"], not existing, fields))
    if problems:
        raise PackError(*problems[:MOST_PROBLEMS])
    transaction.set_rollback(dry_run)
    return changes


def export_pack(quests: Iterable[Quest]) -> str:
    quests = list(quests)
    rows = {
        OPPONENTS: OPPONENTS.model.objects.filter(pk__in=[quest.opponent_id for quest in quests]),
        CHAPTERS: CHAPTERS.model.objects.filter(pk__in=[quest.chapter_id for quest in quests]),
        QUESTS: quests,
    }
    return write_pack({part.name: [part.write(row) for row in rows[part]] for part in rows})
