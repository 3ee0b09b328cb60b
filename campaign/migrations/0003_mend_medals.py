"""Gives each medal of a quest its own rank, and notes what each award was earned for."""

from typing import Any

from django.db import migrations
from django.db.models import Count

RANKS = range(1, 6)


def mend_shared_ranks(apps: Any, schema_editor: Any) -> None:
    """Copies go. Other medals take a free rank, or move to a draft of the quest if none is left."""
    medals, quests = (apps.get_model("campaign", name).objects for name in ("Medal", "Quest"))
    shared = medals.values("quest", "rank").annotate(count=Count("id")).filter(count__gt=1)
    for quest in quests.filter(pk__in={row["quest"] for row in shared.order_by()}):
        distinct = _without_copies(list(medals.filter(quest=quest).order_by("id")))
        while distinct := _seat(distinct, quest):
            quest = _draft_of(quest, set(quests.values_list("slug", flat=True)))


def _without_copies(medals: list[Any]) -> list[Any]:
    kept: dict[tuple[str, str], Any] = {}
    for medal in medals:
        first = kept.setdefault((medal.title, _asked(medal.conditions)), medal)
        if first is not medal:
            first.solution = first.solution or medal.solution
            medal.delete()
    return list(kept.values())


def _seat(medals: list[Any], quest: Any) -> list[Any]:
    """Returns those for which the quest has no room."""
    by_rank: dict[int, Any] = {}
    clashing = [medal for medal in medals if by_rank.setdefault(medal.rank, medal) is not medal]
    for rank in RANKS:
        if clashing and rank not in by_rank:
            by_rank[rank] = clashing.pop(0)
    for rank, medal in by_rank.items():
        medal.quest_id, medal.rank = quest.pk, rank
        medal.save()
    return clashing


def _draft_of(quest: Any, taken: set[str]) -> Any:
    slugs = (f"{quest.slug[:36]}-spare-{number}" for number in range(1, len(taken) + 2))
    quest.pk, quest.status, quest.title = None, "draft", f"{quest.title[:45]} (spare medals)"
    quest.slug = next(slug for slug in slugs if slug not in taken)
    quest.save()
    return quest


def note_what_was_asked(apps: Any, schema_editor: Any) -> None:
    """The attempt that earned an award has a copy of the medal as it was then."""
    awards, attempts, medals = (
        apps.get_model("campaign", name).objects for name in ("Award", "Attempt", "Medal")
    )
    for attempt in attempts.exclude(new_ranks=[]).iterator():
        own = awards.filter(player=attempt.player_id, quest=attempt.quest_id, asked="")
        for each in attempt.challenges:
            if each["rank"] in attempt.new_ranks:
                earned = own.filter(rank=each["rank"], title=each["title"])
                earned.update(asked=_asked(each["conditions"]))
    for field in ("title", "rank"):
        for medal in medals.filter(quest__in=awards.filter(asked="").values("quest")):
            alike = awards.filter(quest=medal.quest_id, asked="", **{field: getattr(medal, field)})
            alike.update(asked=_asked(medal.conditions))


def _asked(conditions: list[dict[str, Any]]) -> str:
    parts = {c["kind"] if c["value"] is None else f"{c['kind']}={c['value']}" for c in conditions}
    return " ".join(["win", *sorted(parts)])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_check_report_and_asked")]

    operations = [
        migrations.RunPython(note_what_was_asked, migrations.RunPython.noop),
        migrations.RunPython(mend_shared_ranks, migrations.RunPython.noop),
    ]
