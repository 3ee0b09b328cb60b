"""A made-up language with no Latin letter, so that any English left on a page stands out.

Its catalogue is made from the messages that are marked in the source, and from those of Django and
allauth. A sentence that could not be extracted for a translator is therefore not in it.
"""

import io
import re
import string
from gettext import GNUTranslations
from pathlib import Path

import allauth
import django
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from django.utils.translation import templatize

ROOT = Path(__file__).parents[2]
# One of the codes that are kept for local use.
CODE = "qaa"
APPS = ("accounts", "campaign", "game", "pazaak_site")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
LOOKALIKES = "αвςδεφγнιϳκλмηορϙяστυνωχψζ"
_LETTERS = str.maketrans(string.ascii_letters, LOOKALIKES + LOOKALIKES.upper())
_KEPT = re.compile(r"(%\(\w+\)[-.\d]*[a-z]|%[sd%]|\{\w*\}|<[^<>]+>|&\w+;)")
_DATE_FORMAT = re.compile(r"[djFMY]( [djFMY])+")


def disguised(text):
    if _DATE_FORMAT.fullmatch(text):
        return text
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def sources():
    for app in APPS:
        yield from ((file, file.read_text()) for file in (ROOT / app).rglob("*.py"))
    for file in (ROOT / "templates").rglob("*.*"):
        yield file, "\n".join(map(str.strip, templatize(file.read_text()).splitlines()))


def marked_messages():
    """Each one's file, its context or None, and its text: a pair if it has a plural."""
    for file, source in sources():
        for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            yield file, context, message


def _libraries_messages():
    for library in (django, allauth):
        for file in Path(library.__file__).parent.glob("**/locale/de/LC_MESSAGES/django.mo"):
            with file.open("rb") as catalogue:
                keys = GNUTranslations(catalogue)._catalog
            for key in filter(None, keys):
                text = key if isinstance(key, str) else key[0]
                context, _, text = text.rpartition("\x04")
                yield context or None, text if isinstance(key, str) else (text, text)


def write_catalogue(folder):
    catalogue = Catalog("en", fuzzy=False)
    ours = [(context, message) for _, context, message in marked_messages()]
    for context, message in (*ours, *_libraries_messages()):
        words = disguised(message) if isinstance(message, str) else tuple(map(disguised, message))
        catalogue.add(message, words, context=context)
    file = Path(folder, CODE, "LC_MESSAGES", "django.mo")
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as written:
        write_mo(written, catalogue)
