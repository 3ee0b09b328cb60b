"""Reading files as people save them: any common encoding, line end or layout."""

import codecs
import json
import re
from collections.abc import Iterator

from game.engine.errors import MalformedError
from game.engine.language import gettext as _
from game.engine.language import gettext_noop
from game.engine.numbers import grouped

MAX_FILE_BYTES = 64_000_000
MAX_RECORD_CHARACTERS = 200_000
MAX_NESTING = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_LETTERS = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
_BETWEEN_RECORDS = re.compile(r"[\s,]*")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
_RECORD_KEY = re.compile(r'"(format|hands)"', re.IGNORECASE)
# By how the parser's own message begins. The last fits any.
_FAULTS = {
    "Expecting ','": gettext_noop("a comma or a closing bracket is missing"),
    "Expecting ':'": gettext_noop("a colon is missing after a name"),
    "Expecting property": gettext_noop("a name must be in straight double quotes"),
    "Expecting value": gettext_noop(
        "a value is missing, or it is text that needs straight double quotes"
    ),
    "Extra data": gettext_noop("something more follows the end of the record"),
    "Invalid control": gettext_noop(
        "a quotation mark is missing, or text in quotes has a tab or a line break"
    ),
    "Invalid \\": gettext_noop("a backslash inside quotes must be written twice"),
    "": gettext_noop("it cannot be read from there"),
}


def wide_encoding(start: bytes) -> str | None:
    """The name of the encoding, if these first bytes are UTF-16 or UTF-32."""
    if marked := next((name for mark, name in _MARKS if start.startswith(mark)), None):
        return marked
    if start[:4].count(0) == 2:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Text with `\\n` line ends and no byte-order marks."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:  # byte by byte, so that a stray letter spoils no UTF-8 around it
            text = data.decode(errors="surrogateescape").translate(_WINDOWS_LETTERS)
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").removesuffix("\x1a")


def load_json(text: str, first_line: int = 1) -> object:
    if len(text) > MAX_RECORD_CHARACTERS:
        raise MalformedError(
            _("A record may have {limit} characters at most.").format(
                limit=grouped(MAX_RECORD_CHARACTERS)
            )
        )
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_NESTING:
            raise MalformedError(
                _("A record may be nested {limit} levels deep at most.").format(limit=MAX_NESTING)
            )
    try:
        return json.loads(text.replace("\u00a0", " "))
    except json.JSONDecodeError as error:
        line, column, fault = first_line + error.lineno - 1, error.colno, _in_plain_words(error)
        raise MalformedError(
            _("Broken JSON at line {line}, column {column}: {fault}.").format(
                line=line, column=column, fault=fault
            )
        ) from error
    except ValueError as error:
        raise MalformedError(_("Broken JSON: a number is far too long.")) from error


def _in_plain_words(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].strip(), error.doc[error.pos :].strip()
    if not before and after[:1] not in ("{", "["):
        return _("this is not a match record, which begins with {")
    if not after or error.msg.startswith("Unterminated"):
        return _("the record stops short, so the file may have been cut off")
    if before.endswith(",") and after[0] in ",]}":
        return _("there is a comma with nothing after it")
    return _(next(words for start, words in _FAULTS.items() if error.msg.startswith(start)))


def split_records(text: str) -> Iterator[tuple[int, str]]:
    """The text of each record in a file, with the number of its first line."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise MalformedError(_("The file holds no record."))
    if objects := _objects_in_a_row(text):
        yield from objects
    elif not _is_json(text) and (
        any(_RECORD_KEY.search(line) and _is_json(line) for _number, line in lines)
        or all(line.startswith("{") for _number, line in lines)
    ):
        yield from lines
    else:
        yield 1, text


def _objects_in_a_row(text: str) -> list[tuple[int, str]]:
    """Whole objects in any layout, bare or in one list. Nothing, if there is anything else."""
    body = text.replace("\u00a0", " ").rstrip()
    if body.lstrip().startswith("[") and body.endswith("]"):
        body = body.replace("[", " ", 1)[:-1]
    found, decoder, line, counted, end = [], json.JSONDecoder(), 1, 0, 0
    while (gap := _BETWEEN_RECORDS.match(body, end)) and (start := gap.end()) < len(body):
        if body[start] != "{":
            return []
        try:
            if len(body) <= MAX_RECORD_CHARACTERS:
                end = decoder.raw_decode(body, start)[1]
            else:  # never parse more than a record may hold
                end = start + decoder.raw_decode(body[start : start + MAX_RECORD_CHARACTERS])[1]
        except (ValueError, RecursionError):
            return []
        line, counted = line + body.count("\n", counted, start), start
        found.append((line, body[start:end]))
    return found


def _is_json(text: str) -> bool:
    try:
        load_json(text)
    except MalformedError:
        return False
    return True
