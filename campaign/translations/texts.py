"""Which of an author's texts a player reads. Each line of a text is translated by itself."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import Model
from django.urls import reverse

from campaign.journey.models import Stage, Storyline
from campaign.opponents.models import Opponent
from campaign.quests.models import Chapter, Quest
from campaign.rewards.models import Reward

FIELDS: dict[type[Model], tuple[str, ...]] = {
    Opponent: ("name", "world", "place", "about", "greeting", "winning", "losing", "broke"),
    Chapter: ("title", "about"),
    Quest: ("title", "story", "winning_text", "hints"),
    Storyline: ("title", "about", "keeper_says", "epilogue"),
    Stage: ("title", "teaser", "world", "place", "prize_shelf"),
    Reward: ("name",),
}


class Text(NamedTuple):
    line: str
    # What it is, for whoever translates it.
    part: str


def _whole_texts(row: Any) -> Iterator[tuple[str, str]]:
    for name in FIELDS[type(row)]:
        yield getattr(row, name), name.replace("_", " ")
    if isinstance(row, Opponent):
        yield from ((line, f"says: {when}") for when, lines in row.lines.items() for line in lines)
    elif isinstance(row, Quest):
        yield from ((medal.title, "medal") for medal in row.medals.all())
    elif isinstance(row, Stage):
        for when in ("before", "after"):
            for line in getattr(row, when):
                yield line["says"], f"{when}: {line.get('who', 'narrator')}"
        yield from ((medal.get("title", ""), "medal") for medal in row.medals)
    elif isinstance(row, Storyline):
        yield from ((listing.get("shelf", ""), "shelf") for listing in row.shop)


def texts_of(rows: Iterable[Model]) -> list[Text]:
    """Each line once."""
    found: dict[str, Text] = {}
    for whole, part in (each for row in rows for each in _whole_texts(row)):
        for line in filter(None, map(str.strip, whole.splitlines())):
            found.setdefault(line, Text(line, part))
    return list(found.values())


def shown_with(row: Any) -> list[Model]:
    """The other rows whose texts a player of this one reads."""
    stages = list(row.stages.select_related("opponent")) if isinstance(row, Storyline) else []
    opponents = (getattr(each, "opponent", None) for each in (row, *stages))
    return [*stages, *dict.fromkeys(filter(None, opponents))]


def page_of(row: Any) -> str:
    """Where an author translates it, if it has texts."""
    if type(row) not in FIELDS:
        return ""
    return reverse("admin:campaign_translation_of", args=[row._meta.model_name, row.pk])
