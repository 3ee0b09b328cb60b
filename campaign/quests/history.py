"""Every version of a quest and its medals, kept by django-reversion, and going back to one."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import reversion
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import capfirst
from reversion.models import Revision, Version

from accounts.models import Player
from campaign.conditions import parse_conditions
from campaign.conditions.goals import Challenge
from campaign.opponents.models import Opponent
from campaign.quests.models import Chapter, Medal, Quest, Rank
from game.errors import RefusedError

FIELDS = [f for f in Quest._meta.fields if f.name not in ("id", "order", "published_on")]
MEDAL_FIELDS = ("rank", "title", "conditions")
# Going back changes what a quest is, and not where it is or whether players can see it.
NOT_RESTORED = ("slug", "status", "released_on")
FROM_A_REPLAY = "Made from a position in a replay."
UNRECORDED = "As it stood before its history began, or after an upgrade."

reversion.register(Quest, fields=[field.name for field in FIELDS], follow=["medals"])
reversion.register(Medal, fields=MEDAL_FIELDS)


class Snapshot(NamedTuple):
    fields: dict[str, Any]
    medals: list[dict[str, Any]]


class Change(NamedTuple):
    label: str
    before: str
    after: str


def versions(quest: Quest) -> Any:
    """Newest first."""
    found = Version.objects.get_for_object(quest).select_related("revision__user")
    return found.prefetch_related("revision__version_set")


def snapshot_in(revision: Revision) -> Snapshot:
    """It reads the stored text, so a field that a later release adds or drops does no harm."""
    rows = [json.loads(each.serialized_data)[0] for each in revision.version_set.all()]
    stored = next(row["fields"] for row in rows if row["model"] == Quest._meta.label_lower)
    medals = [row["fields"] for row in rows if row["model"] == Medal._meta.label_lower]
    fields = {f.name: f.to_python(stored.get(f.name, f.get_default())) for f in FIELDS}
    return Snapshot(fields, sorted(medals, key=lambda medal: medal["rank"]))


def snapshot_of(quest: Quest) -> Snapshot:
    fields = {field.name: field.value_from_object(quest) for field in FIELDS}
    return Snapshot(fields, [dict(medal) for medal in quest.medals.values(*MEDAL_FIELDS)])


@transaction.atomic
def record(quest: Quest, author: Player | None = None, comment: str = UNRECORDED) -> None:
    """Stores the quest as the database has it, unless that is its latest version already.

    Call it with no author before a change, too, so that what is replaced is never lost.
    """
    stored = Quest.objects.select_for_update(no_key=True).filter(pk=quest.pk).first()
    latest = versions(quest).first() if stored else None
    if stored is None or (latest and snapshot_in(latest.revision) == snapshot_of(stored)):
        return
    with reversion.create_revision(manage_manually=True):
        reversion.add_to_revision(stored)
        reversion.set_user(author)
        reversion.set_comment(comment)


def changes(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    for field in FIELDS:
        old, new = before.fields[field.name], after.fields[field.name]
        if old != new:
            yield Change(str(capfirst(field.verbose_name)), _shown(field, old), _shown(field, new))
    for rank in Rank:
        old, new = (_medal_in_words(each, rank) for each in (before, after))
        if old != new:
            yield Change(f"{rank.label} medal", old, new)


def _shown(field: Any, value: Any) -> str:
    if value in (None, ""):
        return ""
    if field.is_relation:
        return str(field.related_model.objects.filter(pk=value).first() or "One that is deleted")
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(dict(field.flatchoices).get(value, value))


def _medal_in_words(snapshot: Snapshot, rank: Rank) -> str:
    found = (medal for medal in snapshot.medals if medal["rank"] == rank)
    return "".join(
        f"{m['title']}: {Challenge(rank, '', parse_conditions(m['conditions'])).text}"
        for m in found
    )


@transaction.atomic
def restore(quest: Quest, revision: Revision, author: Player) -> None:
    record(quest)
    fields, medals = snapshot_in(revision)
    if not Opponent.objects.filter(pk=fields["opponent"]).exists():
        raise RefusedError("Nothing was restored: that version's opponent has been deleted.")
    if fields["chapter"] and not Chapter.objects.filter(pk=fields["chapter"]).exists():
        fields["chapter"] = quest.chapter_id
    for field in FIELDS:
        if field.name not in NOT_RESTORED:
            setattr(quest, field.attname, fields[field.name])
    now = list(quest.medals.all())
    solutions = {medal.challenge.asked: medal.solution for medal in now}
    ids = {medal.rank: medal.pk for medal in now}
    restored = [Medal(pk=ids.get(each["rank"]), quest=quest, **each) for each in medals]
    try:
        quest.full_clean()
        for medal in restored:
            medal.clean()
            medal.solution = solutions.get(medal.challenge.asked)
    except ValidationError as error:
        raise RefusedError(f"Nothing was restored. {' '.join(error.messages)}") from error
    quest.save()
    quest.medals.exclude(rank__in=[medal.rank for medal in restored]).delete()
    for medal in restored:
        medal.save()
    record(quest, author, f"Restored the version of {revision.date_created:%Y-%m-%d %H:%M} UTC.")
