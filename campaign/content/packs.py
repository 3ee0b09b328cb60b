"""Importing a pack: all of it or none."""

from collections.abc import Iterator
from typing import Any

from campaign.content.sections import SECTIONS, Entry, Section
from campaign.content.text import PackError
from game.engine.errors import quoted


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
