"""Keeps each language's catalogue in step with the source. It needs Babel, and no gettext."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize

from campaign.translations.texts import FIELDS, texts_of
from game.words.authored import CONTEXT

FOLDER = settings.PACKAGE_DIR / "locale"
APPS = ("accounts", "campaign", "game", "pazaak_site")
KEYWORDS = dict(DEFAULT_KEYWORDS) | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
_PLACEHOLDER = re.compile(r"%\(\w+\)[a-z]|\{\w*\}|<[^<>]+>")
Words = str | tuple[str, ...]


def _sources() -> Iterator[tuple[Path, str]]:
    for app in APPS:
        files = sorted((settings.PACKAGE_DIR.parent / app).rglob("*.py"))
        yield from ((file, file.read_text("utf-8")) for file in files)
    for file in sorted((settings.ASSETS_DIR / "templates").rglob("*.*")):
        yield file, "\n".join(map(str.strip, templatize(file.read_text("utf-8")).splitlines()))


def marked_messages() -> Iterator[tuple[Path, str | None, Words]]:
    """Each one's file, its context or None, and its text: a pair if it has a plural."""
    for file, source in _sources():
        for _line, words, _notes, context in extract(
            "python", io.BytesIO(source.encode()), KEYWORDS
        ):
            yield file, context, words


def template() -> Catalog:
    """The site's messages, and every line of the content that is in the database."""
    wanted = Catalog()
    for file, context, words in marked_messages():
        place = file.relative_to(settings.PACKAGE_DIR.parent).as_posix()
        wanted.add(
            words, context=context, auto_comments=[] if wanted.get(words, context) else [place]
        )
    for row in (row for model in FIELDS for row in model._default_manager.all()):
        for line, part in texts_of([row]):
            if not wanted.get(line, CONTEXT):
                wanted.add(line, context=CONTEXT, auto_comments=[f"{row}: {part}"])
    return wanted


def file_of(locale: str, suffix: str) -> Path:
    return FOLDER / locale / "LC_MESSAGES" / f"django.{suffix}"


def locales() -> list[str]:
    return sorted(file.parts[-3] for file in FOLDER.glob("*/LC_MESSAGES/django.po"))


def read(locale: str) -> Catalog:
    if not (file := file_of(locale, "po")).exists():
        return Catalog(locale, project="Pazaak", fuzzy=False, header_comment="")
    return read_po(io.StringIO(file.read_text("utf-8-sig")), locale, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """A message that is only partly translated is left out, and so stays English."""
    whole = Catalog(catalogue.locale, fuzzy=False)
    whole.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if message.id and all(_forms(message.string)) and not message.fuzzy:
            whole[message.id] = message
    written = io.BytesIO()
    write_mo(written, whole)
    return written.getvalue()


def update(catalogue: Catalog, wanted: Catalog) -> None:
    """Adds what is new and drops what has gone, and writes both of the language's files."""
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # a sentence with a % in it is not always a pattern
    (file := file_of(str(catalogue.locale), "po")).parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as written:
        write_po(written, catalogue, width=0, no_location=True, ignore_obsolete=True)
    file.with_suffix(".mo").write_bytes(compiled(read(str(catalogue.locale))))


def _forms(words: object) -> list[str]:
    return [str(each or "") for each in (words if isinstance(words, tuple | list) else [words])]


def _fault_in(given: Message | None, wanted: Message, plurals: int) -> str:
    if given is None or given.fuzzy or not all(forms := _forms(given.string)):
        return "is not translated"
    if _forms(given.id) != _forms(wanted.id):
        return "was translated from other words"
    if len(forms) != (plurals if wanted.pluralizable else 1):
        return "has the wrong number of plural forms"
    source = _forms(wanted.id)[-1]
    for form in forms if wanted.context != CONTEXT else ():
        if set(_PLACEHOLDER.findall(form)) != set(_PLACEHOLDER.findall(source)):
            return "has lost or gained a placeholder or a tag"
        rest, rest_before = (
            _PLACEHOLDER.sub("", each).replace("%%", "") for each in (form, source)
        )
        if set(rest) & (set('"<>{}%') - set(rest_before)):  # a translation is not escaped
            return "has a straight quotation mark, a bracket or a % of its own"
    return ""


def faults(catalogue: Catalog, wanted: Catalog) -> list[str]:
    found = [
        f"{message.id!r} {fault}."
        for message in wanted
        if message.id
        if (
            fault := _fault_in(
                catalogue.get(message.id, message.context), message, catalogue.num_plurals
            )
        )
    ]
    gone = (each.id for each in catalogue if each.id and not wanted.get(each.id, each.context))
    return found + [f"{words!r} is no longer in the source." for words in gone]
