"""The part of a pack that gives its texts in other languages."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Model

from campaign.content.text import PackError
from campaign.translations import memory
from campaign.translations.models import LONGEST
from campaign.translations.texts import texts_of
from game.engine.errors import quoted

NAME, ORIGINAL = "translations", "original"
MOST_LINES, LISTED = 10_000, 5
_CODE = re.compile(r"[a-z]{2,3}(_[a-z]{2,4})?")


class Translated(NamedTuple):
    language: str
    original: str
    text: str


def read(given: object, warnings: list[str]) -> list[Translated]:
    """A language that this site lacks is kept too, for when it has it."""
    if not isinstance(given := given or [], list) or len(given) > MOST_LINES:
        raise PackError(f"{NAME}: this must be a list of at most {MOST_LINES:,} entries.")
    found: dict[tuple[str, str], str] = {}
    unknown: set[str] = set()
    for number, entry in enumerate(given, 1):
        where = f"{NAME}, entry {number}"
        if not isinstance(entry, dict) or not entry.get(ORIGINAL):
            raise PackError(f"{where}: it needs an “{ORIGINAL}”, which is the line as written.")
        for key, text in entry.items():
            if key != ORIGINAL and not _CODE.fullmatch(key):
                raise PackError(f"{where}: {quoted(key)} is not a language's code, such as de.")
            if not isinstance(text, str) or len(text) > LONGEST or "\0" in text:
                raise PackError(f"{where}: {key} must be text of at most {LONGEST} characters.")
        if "\n" in (original := entry[ORIGINAL]):
            raise PackError(f"{where}: give each line of a text an entry of its own.")
        for key, text in entry.items():
            if key != ORIGINAL:
                unknown |= {code := key.replace("_", "-")} - dict(settings.LANGUAGES).keys()
                if text and found.get((code, original), text) != text:
                    warnings.append(f"{where}: this replaces an earlier {code} for the same line.")
                if text:
                    found[code, original] = text
    warnings += (
        f"This site has no language {quoted(code)} yet." for code in sorted(unknown)[:LISTED]
    )
    return [Translated(*key, " ".join(text.split())) for key, text in found.items()]


def _lines_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _lines_in(part)
    else:
        yield from map(str.strip, str(value).splitlines())


def matching_nothing(given: list[Translated], pack: dict[str, Any]) -> list[str]:
    """It may be a slip, or be meant for something that is already on the site."""
    lines = set(_lines_in([part for name, part in pack.items() if name != NAME])) if given else ()
    strays = dict.fromkeys(each.original for each in given if each.original not in lines)
    return [
        f"{quoted(line)} is no line of this pack. Its translation serves wherever the site has it."
        for line in list(strays)[:LISTED]
    ]


def losses(new: list[Translated], known: memory.Known) -> tuple[str, ...]:
    old = [text for each in new if (text := known.get(each.language, {}).get(each.original))]
    named = ", ".join(map(quoted, old[:LISTED])) + ", …" * (len(old) > LISTED)
    return (f"It replaces {len(old)} of this site's: {named}.",) if old else ()


def new_among(given: list[Translated], known: memory.Known) -> list[Translated]:
    return [each for each in given if known.get(each.language, {}).get(each.original) != each.text]


def write(rows: Iterable[Model]) -> dict[str, list[dict[str, str]]]:
    """Only the site's own, since every site has the shipped ones. With none, it adds nothing."""
    known = sorted(memory.stored().items())
    entries = [
        {ORIGINAL: line} | {code: lines[line] for code, lines in known if line in lines}
        for line, _part in (texts_of(rows) if known else ())
    ]
    translated = [entry for entry in entries if len(entry) > 1]
    return {NAME: translated} if translated else {}
