"""Exporting quests or campaigns as a pack, and importing one: all of it or none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Model, Q
from django.db.models.functions import Lower
from django.template.defaultfilters import pluralize

from accounts.models import Player
from campaign.content import translated
from campaign.content.campaign_section import CAMPAIGNS
from campaign.content.sections import CHAPTERS, OPPONENTS, QUESTS, Draft, Entry, Section
from campaign.content.text import MAX_BYTES, PackError, read_with_warnings, write_pack
from campaign.journey.models import ShopCard, Stage, Storyline
from campaign.journey.roster import follow_the_roster
from campaign.journey.scenes import speakers_in
from campaign.quests import history
from campaign.quests.models import Award, Medal, Quest
from campaign.quests.signals import recount
from campaign.translations import memory
from game.engine.errors import quoted
from game.shown import fingerprint

MOST_PROBLEMS = 50
MOST_ENTRIES = 500
EVERY_SECTION = (OPPONENTS, CHAPTERS, QUESTS, CAMPAIGNS)


def entries(pack: dict[str, Any]) -> Iterator[tuple[Section, Entry]]:
    """Each entry with its section, those that others refer to first."""
    names = [*(section.name for section in EVERY_SECTION), translated.NAME]
    if unknown := sorted(pack.keys() - set(names)):
        raise PackError(f"A pack has {', '.join(names)}, but no {quoted(unknown[0])}.")
    for section in EVERY_SECTION:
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
    with _naming(section, entry):
        return section.store(entry)


@contextmanager
def _naming(section: Section, entry: Entry) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        where = f"{section.kind} {quoted(entry['id'])}"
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


class Plan(NamedTuple):
    """What a pack would do. Working that out is slow, but writes nothing and takes no lock."""

    changes: list[Change]
    warnings: list[str]
    # Changes with what the site holds of the pack's rows.
    mark: str
    ids: dict[Section, list[str]]
    drafts: dict[Section, list[Draft]]
    translations: Sequence[translated.Translated] = ()

    @property
    def changed(self) -> int:
        return sum(bool(change.fields) for change in self.changes)


def import_pack(data: bytes, *, dry_run: bool = False) -> list[Change]:
    """Rows are matched by id, so importing a pack again changes nothing."""
    plan = plan_import(data)
    if not dry_run:
        carry_out(plan)
    return plan.changes


def plan_import(data: bytes, report: Callable[[int], None] = lambda percent: None) -> Plan:
    pack, warnings = read_with_warnings(data)
    given = list(entries(pack))
    ids: dict[Section, list[str]] = {
        part: [e["id"].lower() for each, e in given if each is part] for part in EVERY_SECTION
    }
    plan = Plan([], warnings, _mark(ids), ids, {section: [] for section in EVERY_SECTION})
    moved = {section: _new_order(section, slugs)[1] for section, slugs in ids.items()}
    problems: list[str] = []
    drafted: dict[tuple[type, str], Any] = {}
    for done, (section, entry) in enumerate(given):
        report(100 * done // len(given))
        slug, existing = entry["id"].lower(), section.find(entry["id"])
        before = section.write(existing, with_local=True) if existing else {}
        try:
            with _naming(section, entry):
                draft = section.draft(entry, existing, drafted)
        except PackError as error:
            problems += error.problems
            if len(problems) >= MOST_PROBLEMS:
                break
            continue
        drafted[section.model, slug], after = draft.row, section.write_draft(draft)
        fields = [name for name in before | after if before.get(name) != after.get(name)]
        if fields:
            plan.drafts[section].append(draft)
        losses = tuple(section.losses(draft)) if existing and fields else ()
        fields += ["place in the list"] if slug in moved[section] else []
        plan.changes.append(Change(section.kind, entry["id"], not existing, fields, losses))
    if problems:
        raise PackError(*problems[:MOST_PROBLEMS])
    lines = translated.read(pack.get(translated.NAME), warnings)
    warnings += translated.matching_nothing(lines, pack)
    known = memory.stored() if lines else {}
    new = translated.new_among(lines, known)
    for language in sorted({each.language for each in new}):
        own = [each for each in new if each.language == language]
        counted = f"{len(own)} translated line{pluralize(own)}"
        replaced = translated.losses(own, known)
        plan.changes.append(Change("Language", language, False, [counted], replaced))
    return plan._replace(translations=new)


def carry_out(plan: Plan, author: Player | None = None) -> None:
    """History is written outside the transaction, since on SQLite every move waits for that."""
    quests = [draft.row for draft in plan.drafts[QUESTS]]
    for quest in (quest for quest in quests if quest.pk):
        history.record(quest)
    _store_all(plan)
    for quest in quests:
        history.record(quest, author, "Imported from a pack.")


@transaction.atomic
def _store_all(plan: Plan) -> None:
    if _mark(plan.ids) != plan.mark:
        raise PackError("Some of its rows were edited while the pack was read. Import it again.")
    uncounted = _not_counted()
    for section, slugs in plan.ids.items():
        section.save(plan.drafts[section])
        order, moved = _new_order(section, slugs)
        if moved:
            rows = {row.slug.lower(): row for row in section.model.objects.only("slug", "order")}
            for place, slug in enumerate(order, 1):
                rows[slug].order = place
            section.model.objects.bulk_update(rows.values(), ["order"])
    if changed := uncounted ^ _not_counted():
        recount(Award.objects.filter(quest__in=changed))
    follow_the_roster()
    for each in plan.translations:
        memory.keep(*each)
    memory.refresh_on_commit()


def _not_counted() -> set[int]:
    return set(Quest.objects.filter(chapter__medals_count=False).values_list("pk", flat=True))


def _mark(ids: dict[Section, list[str]]) -> str:
    rows = {
        section: section.model.objects.alias(key=Lower("slug")).filter(key__in=slugs)
        for section, slugs in ids.items()
    }
    parts = (
        Medal.objects.filter(quest__in=rows[QUESTS]),
        Stage.objects.filter(storyline__in=rows[CAMPAIGNS]),
        ShopCard.objects.all() if ids[CAMPAIGNS] else ShopCard.objects.none(),
    )
    return fingerprint(
        [list(each.order_by("id").values_list()) for each in (*rows.values(), *parts)]
    )


def _new_order(section: Section, wanted: list[str]) -> tuple[list[str], set[str]]:
    """Every id, with these rearranged among the places that they have, and those that moved."""
    if not section.keeps_order:
        return [], set()
    known = [slug.lower() for slug in section.model.objects.values_list("slug", flat=True)]
    now, coming, named = list(dict.fromkeys([*known, *wanted])), iter(wanted), set(wanted)
    order = [next(coming) if slug in named else slug for slug in now]
    return order, {new for old, new in zip(now, order, strict=True) if old != new}


def export_pack(quests: Iterable[Quest]) -> str:
    quests = sorted(quests, key=lambda quest: (quest.order, quest.pk))
    chapters = [quest.chapter_id for quest in quests if quest.chapter_id]
    rows = {
        OPPONENTS: OPPONENTS.model.objects.filter(pk__in=[quest.opponent_id for quest in quests]),
        CHAPTERS: CHAPTERS.model.objects.filter(pk__in=chapters),
        QUESTS: quests,
    }
    return _written(rows)


def _written(rows: dict[Section, Any], *parts: Model) -> str:
    pack = {section.name: [section.write(row) for row in rows[section]] for section in rows}
    return write_pack(
        pack | translated.write([*(r for each in rows.values() for r in each), *parts])
    )


def export_campaigns(storylines: Iterable[Storyline]) -> str:
    """With everyone who plays, speaks or keeps a shop in them."""
    storylines = sorted(storylines, key=lambda each: (each.order, each.pk))
    stages = Stage.objects.filter(storyline__in=storylines)
    cast = OPPONENTS.model.objects.filter(
        Q(pk__in=stages.values("opponent"))
        | Q(pk__in=[each.keeper_id for each in storylines if each.keeper_id])
        | Q(slug__in=speakers_in(*(scene for s in stages for scene in (s.before, s.after))))
    )
    return _written({OPPONENTS: cast, CAMPAIGNS: storylines}, *stages)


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
