"""Reading files as people save them: any common encoding, line end or layout."""

import codecs
import json
import re
from collections.abc import Iterator

from game.engine.errors import MalformedError

MAX_FILE_BYTES = 64_000_000
MAX_RECORD_CHARACTERS = 200_000
MAX_NESTING = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')
_RECORD_KEY = re.compile(r'"(format|hands)"', re.IGNORECASE)


def decode(data: bytes) -> str:
    """Text with `\\n` line ends and no byte-order marks."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:4].count(0) == 2:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").removesuffix("\x1a")


def load_json(text: str, first_line: int = 1) -> object:
    if len(text) > MAX_RECORD_CHARACTERS:
        raise MalformedError(f"A record may have {MAX_RECORD_CHARACTERS:,} characters at most.")
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_NESTING:
            raise MalformedError(f"A record may be nested {MAX_NESTING} levels deep at most.")
    try:
        return json.loads(text.replace("\u00a0", " "))
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise MalformedError(f"Broken JSON at {place}: {error.msg}.") from error
    except ValueError as error:
        raise MalformedError("Broken JSON: a number is far too long.") from error


def split_records(text: str) -> Iterator[tuple[int, str]]:
    """The text of each record in a file, with the number of its first line."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise MalformedError("The file holds no record.")
    if not _is_json(text) and (
        any(_RECORD_KEY.search(line) and _is_json(line) for _, line in lines)
        or all(line.startswith("{") for _, line in lines)
    ):
        yield from lines
    else:
        yield 1, text


def _is_json(text: str) -> bool:
    try:
        load_json(text)
    except MalformedError:
        return False
    return True
