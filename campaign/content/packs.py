"""Exporting quests as a pack, and importing one: all of it or none."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db import transaction

from campaign.content.sections import CHAPTERS, OPPONENTS, QUESTS, SECTIONS, Entry, Section
from campaign.content.text import MAX_BYTES, PackError, read_with_warnings, write_pack
from campaign.quests.awards import holders
from campaign.quests.conditions import counted
from campaign.quests.models import Medal, Quest
from game.engine.errors import quoted
from game.shown import fingerprint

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
    # What would be lost with it, in sentences.
    losses: tuple[str, ...] = ()

    def __str__(self) -> str:
        what = "new" if self.is_new else f"changes {', '.join(self.fields)}"
        line = f"{self.kind} {self.slug}: {what if self.is_new or self.fields else 'unchanged'}"
        return " ".join((f"{line}.", *self.losses)) if self.losses else line


class Imported(NamedTuple):
    changes: list[Change]
    warnings: list[str]
    # Changes with what the site held of the pack's rows beforehand.
    mark: str


def import_pack(data: bytes, *, dry_run: bool = False) -> list[Change]:
    return apply_pack(data, dry_run=dry_run).changes


@transaction.atomic
def apply_pack(data: bytes, *, dry_run: bool = False) -> Imported:
    """Rows are matched by id, so importing a pack again changes nothing."""
    pack, warnings = read_with_warnings(data)
    changes: dict[tuple[Section, int], Change] = {}
    problems: list[str] = []
    replaced = []
    for section, entry in entries(pack):
        existing = section.find(entry["id"])
        before = section.write(existing, with_local=True) if existing else {}
        medals = list(existing.medals.all()) if isinstance(existing, Quest) else []
        try:
            row = store(section, entry)
        except PackError as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
            continue
        after = section.write(row, with_local=True)
        fields = [name for name in before | after if before.get(name) != after.get(name)]
        losses = tuple(_medals_lost(medals, row)) if "medals" in fields else ()
        changes[section, row.pk] = Change(
            section.model.__name__, entry["id"], not existing, fields, losses
        )
        replaced.append(before)
    if problems:
        raise PackError(*problems[:MOST_PROBLEMS])
    for section in SECTIONS:
        for moved in _put_in_order(section, [pk for part, pk in changes if part is section]):
            changes[section, moved].fields.append("place in the list")
    transaction.set_rollback(dry_run)
    return Imported(list(changes.values()), warnings, fingerprint(replaced))


def _medals_lost(before: list[Medal], quest: Quest) -> Iterator[str]:
    after = list(quest.medals.all())
    for medal in before:
        if medal.challenge.asked in {kept.challenge.asked for kept in after}:
            continue
        is_rewritten = medal.title in {kept.title for kept in after}
        fate = "gets other conditions" if is_rewritten else "is deleted"
        count = holders(medal)
        held = (
            f" It is held by {counted(count, 'player')}, and stays in their case." if count else ""
        )
        yield f"The medal “{medal}” {fate}.{held}"


def _put_in_order(section: Section, wanted: list[int]) -> list[int]:
    """Rearrange these rows among the places that they have. Returns those that moved."""
    if not section.keeps_order:
        return []
    rows = {row.pk: row for row in section.model.objects.only("order")}
    coming, named = iter(wanted), set(wanted)
    order = [next(coming) if pk in named else pk for pk in rows]
    moved = [new for old, new in zip(rows, order, strict=True) if old != new]
    if moved:
        for place, pk in enumerate(order, 1):
            rows[pk].order = place
        section.model.objects.bulk_update(rows.values(), ["order"])
    return moved


def export_pack(quests: Iterable[Quest]) -> str:
    quests = sorted(quests, key=lambda quest: (quest.order, quest.pk))
    rows = {
        OPPONENTS: OPPONENTS.model.objects.filter(pk__in=[quest.opponent_id for quest in quests]),
        CHAPTERS: CHAPTERS.model.objects.filter(pk__in=[quest.chapter_id for quest in quests]),
        QUESTS: quests,
    }
    return write_pack({part.name: [part.write(row) for row in rows[part]] for part in rows})


def over_the_limits(pack: str, quests: int) -> str:
    """Why a site would refuse this export, if it would."""
    if quests > MOST_ENTRIES:
        return f"It has {quests:,} quests, and an import takes at most {MOST_ENTRIES}."
    if (size := len(pack.encode())) > MAX_BYTES:
        return f"It is {size / 1e6:.1f} MB, and an import takes at most {MAX_BYTES / 1e6:g} MB."
    return ""


def in_parts(quests: list[Quest]) -> list[list[Quest]]:
    """Runs of these quests that each make a pack within the limits."""
    fits = len(quests) <= MOST_ENTRIES and not over_the_limits(export_pack(quests), len(quests))
    if fits or len(quests) == 1:
        return [quests]
    return in_parts(quests[: len(quests) // 2]) + in_parts(quests[len(quests) // 2 :])
