"""A made-up language with no Latin letter, so that any English left on a page stands out.

Its catalogue is made from the site's German one, and from the messages of Django and allauth. A
sentence that could not be extracted for a translator is therefore not in it.
"""

import re
import string
from gettext import GNUTranslations
from pathlib import Path

import allauth
import django
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from pazaak_site import catalogues

# One of the codes that are kept for local use.
CODE = "qaa"
LOOKALIKES = "αвςδεφγнιϳκλмηορϙяστυνωχψζ"
_LETTERS = str.maketrans(string.ascii_letters, LOOKALIKES + LOOKALIKES.upper())
_KEPT = re.compile(r"(%\(\w+\)[-.\d]*[a-z]|%[sd%]|\{\w*\}|<[^<>]+>|&\w+;)")
_DATE_FORMAT = re.compile(r"[djFMY]( [djFMY])+")


def disguised(text):
    if _DATE_FORMAT.fullmatch(text):
        return text
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def libraries_messages():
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
    ours = [(each.context, each.id) for each in catalogues.read("de") if each.id]
    ours += [(context, words) for _, context, words in catalogues.marked_messages()]
    for context, message in (*ours, *libraries_messages()):
        words = disguised(message) if isinstance(message, str) else tuple(map(disguised, message))
        catalogue.add(message, words, context=context)
    file = Path(folder, CODE, "LC_MESSAGES", "django.mo")
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as written:
        write_mo(written, catalogue)
