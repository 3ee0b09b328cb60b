"""How each kind of row is written in a pack, and read back through the admin's own validation."""

import base64
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from difflib import get_close_matches
from functools import partial
from typing import Any, ClassVar, NamedTuple

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models, transaction
from django.db.models import Max

from campaign.conditions import counted
from campaign.content.text import LATER_FIELDS, PackError, name_of
from campaign.credits.amounts import parse_amount
from campaign.opponents.lines import in_order, tidy_lines
from campaign.opponents.models import Opponent, Picture
from campaign.opponents.portraits import SIDE, checked_portrait
from campaign.quests.awards import holders
from campaign.quests.models import Chapter, Medal, Quest, Rank
from campaign.quests.models.authored import today
from campaign.quests.solutions import QuestCopy, Solution, parse_solution, replayed
from game.engine.errors import MalformedError, quoted
from game.errors import RefusedError
from game.talk.occasions import OCCASIONS

Entry = dict[str, Any]
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_MEDAL_PARTS = ("conditions", "solution")
_CARD_FIELDS = ("deck", "pool", "hand", "board", "draws", "cards", "barred", "missing")
# The rows that a pack has described so far, by model and id. They may not be saved yet.
Drafted = Mapping[tuple[type, str], Any]


class Draft(NamedTuple):
    """A row as an entry would leave it, checked but not saved, and what goes with it."""

    row: Any
    nested: Any


class Section:
    """Rows of one model, named by their slug. A field left out is at its default."""

    name: ClassVar[str]
    model: ClassVar[type[Any]]
    fields: ClassVar[tuple[str, ...]]
    # A site's own business: kept when an entry leaves them out, and not exported.
    local_fields: ClassVar[tuple[str, ...]] = ()
    nested: ClassVar[tuple[str, ...]] = ()
    # Whether a pack's order is taken over. That of opponents is a site's own campaign.
    keeps_order: ClassVar[bool] = True

    @property
    def kind(self) -> str:
        return str(self.model._meta.verbose_name).capitalize()

    def find(self, slug: str) -> Any:
        return self.model.objects.filter(slug__iexact=slug).first()

    def write(self, row: Any, *, with_local: bool = False) -> Entry:
        entry = {"id": row.slug}
        for name in self.fields + (self.local_fields if with_local else ()):
            value = getattr(row, name)
            if value not in (None, "", self.model._meta.get_field(name).get_default()):
                entry[name] = (
                    str(value) if isinstance(value, date) else getattr(value, "slug", value)
                )
        return entry

    def write_draft(self, draft: Draft) -> Entry:
        return self.write(draft.row, with_local=True)

    def draft(self, entry: Entry, row: Any, drafted: Drafted) -> Draft:
        """It writes nothing. `row` is the site's own, if it has one, and is changed in memory."""
        row = row or self.model(slug=entry["id"])
        given_local = tuple(name for name in self.local_fields if name in entry)
        problems = fill(row, entry, self.fields + given_local, ("id", *self.nested), drafted)
        nested, more = self.read_nested(row, entry, is_valid=not problems)
        if problems or more:
            raise PackError(*problems, *more)
        return Draft(row, nested)

    @transaction.atomic
    def save(self, drafts: Sequence[Draft]) -> None:
        """In a few statements, since on SQLite every move waits meanwhile."""
        new = [draft.row for draft in drafts if draft.row.pk is None]
        known = [draft.row for draft in drafts if draft.row.pk is not None]
        last = self.model.objects.aggregate(last=Max("order"))["last"] or 0
        for place, row in enumerate(new, last + 1):
            row.order = place
        columns = [field.name for field in self.model._meta.concrete_fields if field.name != "id"]
        self.model.objects.bulk_create(
            known, update_conflicts=True, unique_fields=["id"], update_fields=columns
        )
        self.model.objects.bulk_create(new)
        self.save_nested(drafts)

    def store(self, entry: Entry) -> Any:
        draft = self.draft(entry, self.find(entry["id"]), {})
        self.save([draft])
        return draft.row

    def store_nested(self, row: Any, entry: Entry, *, is_saved: bool) -> list[str]:
        nested, problems = self.read_nested(row, entry, is_valid=is_saved)
        if is_saved and not problems:
            self.save([Draft(row, nested)])
        return problems

    def read_nested(self, row: Any, entry: Entry, *, is_valid: bool) -> tuple[Any, list[str]]:
        return None, []

    def save_nested(self, drafts: Sequence[Draft]) -> None:
        pass

    def losses(self, draft: Draft) -> Iterable[str]:
        """What saving this over the site's own row would take away, in sentences."""
        return ()


def fill(
    row: Any,
    entry: Entry,
    fields: tuple[str, ...],
    others: tuple[str, ...],
    drafted: Drafted | None = None,
) -> list[str]:
    """Set a row's fields from an entry and validate it. Returns what is wrong, by field."""
    problems, unread = [], {"quest", "storyline"}
    for key in entry.keys() - {*fields, *others}:
        problems.append(f"{key}: no such field.{_guess(key, (*fields, *others))}")
    for name in fields:
        try:
            value = _value(row._meta.get_field(name), entry.get(name, ""), drafted or {})
            setattr(row, name, value)
            if isinstance(value, models.Model):  # it has just been found, or is not saved yet
                unread.add(name)
        except RefusedError as error:
            problems.append(f"{name}: {error}")
            unread.add(name)
    try:
        row.full_clean(exclude=unread)
    except ValidationError as error:
        for name, messages in error.message_dict.items():
            label = {NON_FIELD_ERRORS: "as a whole", "slug": "id"}.get(name, name)
            problems += [f"{label}: {message}" for message in messages]
    return problems


def _guess(name: str, names: Iterable[str]) -> str:
    return "".join(f" Is it {close}?" for close in get_close_matches(name, names, 1))


def _value(field: Any, given: object, drafted: Drafted) -> object:
    if field.name == "hints" and isinstance(given, list) and all(isinstance(h, str) for h in given):
        given = "\n".join(given)
    is_cards = field.name.endswith(_CARD_FIELDS)
    if is_cards and isinstance(given, list) and all(isinstance(card, str) for card in given):
        given = ", ".join(given)
    if not isinstance(given, str) or "\0" in given:
        raise RefusedError("This must be plain text on the same line.")
    if not given:
        return field.get_default()
    if field.is_relation:
        related = drafted.get((field.related_model, given.lower()))
        if related := related or field.related_model.objects.filter(slug__iexact=given).first():
            return related
        raise RefusedError(f"The site has no {quoted(given)}, and the pack has no valid one.")
    if field.choices:
        for value, label in field.choices:
            if name_of(given) in (name_of(value), name_of(label)):
                return value
        allowed = ", ".join(str(value) for value, _ in field.choices)
        raise RefusedError(f"{quoted(given)} is not one of {allowed}.")
    if isinstance(field, models.BooleanField):
        if given.lower() not in _FLAGS:
            raise RefusedError(f"Write yes or no, not {quoted(given)}.")
        return _FLAGS[given.lower()]
    if isinstance(field, models.IntegerField):
        try:
            return parse_amount(given)
        except RefusedError as error:
            raise RefusedError(f"Write a whole number from 0 up, not {quoted(given)}.") from error
    if field.max_length and len(given) > field.max_length:
        raise RefusedError(f"This has {len(given)} characters; the limit is {field.max_length}.")
    return given


class Opponents(Section):
    name, model = "opponents", Opponent
    fields = (
        *("name", "world", "place", "about", "portrait", "deck", "skill", "temperament"),
        *("room", "greeting", "winning", "losing", "broke"),
    )
    local_fields = ("in_campaign", "purse", "min_stake", "max_stake")
    nested = ("lines", "picture")
    keeps_order = False

    def write(self, row: Any, *, with_local: bool = False) -> Entry:
        lines = {"lines": in_order(row.lines)} if row.lines else {}
        return super().write(row, with_local=with_local) | lines | write_picture(row)

    def read_nested(self, row: Any, entry: Entry, *, is_valid: bool) -> tuple[Any, list[str]]:
        """The new picture, if there is one. An entry without `lines` leaves them as they are."""
        problems: list[str] = []
        if "lines" in entry:
            row.lines, problems = _read_lines(entry["lines"] or {})
        picture, more = read_picture(row, entry, (SIDE, SIDE))
        return picture, problems + more

    def save_nested(self, drafts: Sequence[Draft]) -> None:
        pictures = [draft.nested for draft in drafts if draft.nested]
        Picture.objects.bulk_create(pictures, ignore_conflicts=True)


def write_picture(row: Any) -> Entry:
    return {"picture": base64.b64encode(row.picture.webp).decode()} if row.picture else {}


def read_picture(row: Any, entry: Entry, size: tuple[int, int]) -> tuple[Picture | None, list[str]]:
    """Gives the row the entry's picture, and returns that if it is a new one."""
    given = entry.get("picture")
    if given == write_picture(row).get("picture"):
        return None, []
    try:
        row.picture = Picture.of(checked_portrait(base64.b64decode(given), size)) if given else None
    except (TypeError, ValueError) as error:
        return None, [f"picture: {error if isinstance(error, MalformedError) else 'not base64.'}"]
    return row.picture, []


def _read_lines(given: object) -> tuple[dict[str, list[str]], list[str]]:
    if not isinstance(given, dict):
        return {}, ["lines: name each occasion, such as “own_bust:”, and list its lines under it."]
    lines, problems = {}, []
    for occasion, texts in given.items():
        texts = texts if isinstance(texts, list) else [texts]
        if occasion not in OCCASIONS:
            problems.append(f"lines, {occasion}: no such occasion.{_guess(occasion, OCCASIONS)}")
        elif not all(isinstance(text, str) for text in texts):
            problems.append(
                f"lines, {occasion}: put a line that has a colon or brackets in quotes."
            )
        else:
            try:
                lines[occasion] = tidy_lines(line for text in texts for line in text.splitlines())
            except MalformedError as error:
                problems.append(f"lines, {occasion}: {error}")
    return in_order(lines), problems


class Chapters(Section):
    name, model = "chapters", Chapter
    fields = ("title", "about", "medals_needed", "medals_count")


class Quests(Section):
    name, model = "quests", Quest
    fields = (
        *(
            "title",
            "chapter",
            "status",
            "story",
            "opponent",
            "room",
            "tiebreaker",
            "flip",
            "starter",
            "pool",
            "deck",
        ),
        *("player_hand", "opponent_hand", "player_hand_size", "opponent_hand_size"),
        *("player_sets", "opponent_sets", "player_board", "opponent_board"),
        *("player_stood", "opponent_stood", "first_turn", "draws"),
        *LATER_FIELDS,
    )
    nested = ("medals",)

    def write(self, row: Any, *, with_local: bool = False) -> Entry:
        return super().write(row) | {"medals": [_write_medal(medal) for medal in row.medals.all()]}

    def draft(self, entry: Entry, row: Any, drafted: Drafted) -> Draft:
        was_published = bool(row) and row.status == Quest.Status.PUBLISHED
        draft = super().draft(entry, row, drafted)
        if draft.row.status == Quest.Status.PUBLISHED and not was_published:
            draft.row.published_on = today()
        return draft

    def write_draft(self, draft: Draft) -> Entry:
        return super().write(draft.row) | {"medals": [_write_medal(m) for m in draft.nested]}

    def read_nested(self, row: Any, entry: Entry, *, is_valid: bool) -> tuple[Any, list[str]]:
        """Its medals, by rank."""
        entries = entry.get("medals")
        if not isinstance(entries, list) or not all(isinstance(item, dict) for item in entries):
            return [], ["medals: list one to five medals, each with a title."]
        entries = _without_repeats(entries)
        if not 1 <= len(entries) <= len(Rank):
            return [], [f"medals: a quest has one to five medals, and this has {len(entries)}."]
        existing = {medal.rank: medal for medal in row.medals.all()} if row.pk else {}
        problems, medals = [], dict[int, Medal]()
        for number, given in enumerate(entries, 1):
            medal = Medal(quest=row, conditions=read_conditions(given.get("conditions") or []))
            found = fill(medal, {"rank": str(number)} | given, ("rank", "title"), _MEDAL_PARTS)
            try:
                solution = parse_solution(given["solution"]) if given.get("solution") else None
            except MalformedError as error:
                found.append(f"solution: {error}")
            if medal.rank in medals:
                found.append("rank: another medal has the same rank.")
            medals[medal.rank] = medal
            problems += [f"medal {number}, {problem}" for problem in found]
            if is_valid and not found:
                if stored := existing.get(medal.rank):
                    medal.pk, medal.solution = stored.pk, stored.solution
                medal.solution = _better_solution(row, medal, solution)
        return [] if problems else [medals[rank] for rank in sorted(medals)], problems

    def save_nested(self, drafts: Sequence[Draft]) -> None:
        Medal.objects.filter(quest__in=[draft.row for draft in drafts]).delete()
        Medal.objects.bulk_create([medal for draft in drafts for medal in draft.nested])

    def losses(self, draft: Draft) -> Iterator[str]:
        titles = {kept.title for kept in draft.nested}
        still_asked = Counter(kept.challenge.asked for kept in draft.nested)
        offered = set(still_asked)
        for medal in sorted(draft.row.medals.all(), key=lambda medal: medal.title not in titles):
            if still_asked[medal.challenge.asked]:
                still_asked[medal.challenge.asked] -= 1
                continue
            fate = "gets other conditions" if medal.title in titles else "is deleted"
            yield f"The medal “{medal}” {fate}."
            if medal.challenge.asked not in offered and (count := holders(medal)):
                yield f"It is held by {counted(count, 'player')}, and stays in their case."


def _without_repeats(medals: list[Entry]) -> list[Entry]:
    """The first release could store a medal twice, and then exported both."""
    kept: dict[object, Entry] = {}
    for number, medal in enumerate(medals):
        same = repr([medal.get(part) for part in ("rank", "title", "conditions")])
        key = same if medal.get("rank") else number
        kept[key] = medal | kept.get(key, {})
    return list(kept.values())


def _better_solution(quest: Quest, medal: Medal, given: Solution | None) -> Solution | None:
    """The pack's, unless it fails where the site's works."""
    if not (given and medal.solution) or given == medal.solution:
        return given or medal.solution
    works = partial(replayed, QuestCopy.of(quest), medal.challenge)
    return medal.solution if not works(given) and works(medal.solution) else given


def _write_medal(medal: Medal) -> Entry:
    entry: Entry = {"rank": Rank(medal.rank).label.lower(), "title": medal.title}
    if medal.conditions:
        entry["conditions"] = write_conditions(medal.conditions)
    if medal.solution:  # a database may reorder its keys
        entry["solution"] = {
            k: medal.solution[k] for k in ("seed", "deck", "moves") if medal.solution[k]
        }
    return entry


def write_conditions(stored: list[Entry]) -> list[object]:
    return [
        each["kind"] if each["value"] is None else {each["kind"]: each["value"]} for each in stored
    ]


def read_conditions(given: object) -> list[Entry]:
    """Each is `kind` or `kind: value`."""
    return [
        {"kind": name_of(kind), "value": None if _FLAGS.get(str(value).lower()) else value}
        for item in (given if isinstance(given, list) else [given])
        for kind, value in (item.items() if isinstance(item, dict) else [(item, None)])
    ]


OPPONENTS, CHAPTERS, QUESTS = SECTIONS = (Opponents(), Chapters(), Quests())
