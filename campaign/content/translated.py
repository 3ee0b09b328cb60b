"""The part of a pack that gives its texts in other languages."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Model

from campaign.content.text import PackError
from campaign.translations import memory
from campaign.translations.models import LONGEST
from campaign.translations.texts import texts_of
from game.engine.errors import quoted

NAME, ORIGINAL = "translations", "original"
MOST_LINES = 10_000
_CODE = re.compile(r"[a-z]{2,3}(_[a-z]{2,4})?")


class Translated(NamedTuple):
    language: str
    original: str
    text: str


def read(given: object) -> list[Translated]:
    """A language that this site lacks is kept too, for when it has it."""
    if not isinstance(given := given or [], list) or len(given) > MOST_LINES:
        raise PackError(f"{NAME}: this must be a list of at most {MOST_LINES:,} entries.")
    found = {}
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
            if key != ORIGINAL and text:
                found[key.replace("_", "-"), original] = " ".join(text.split())
    return [Translated(*key, text) for key, text in found.items()]


def new_among(given: list[Translated]) -> list[Translated]:
    known = memory.stored() if given else {}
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
