"""A pack's text: YAML in which every value is a string, so `+3` and `no` stay as typed."""

import re
from typing import Any

import yaml

from game.engine.errors import quoted
from game.engine.files import decode

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_NESTING = 12

_PROSE = {"title", "story", "about", "name", "place", "greeting", "winning", "losing", "broke"}
_TAIL = re.compile(r" *#\S.*")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class PackError(Exception):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def name_of(key: object) -> str:
    """A key or a choice, whatever its case or spacing."""
    return re.sub(r"[\s_-]+", "_", str(key).strip().lower())


def read_pack(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise PackError(f"The pack is larger than the limit of {MAX_BYTES / 1e6:g} MB.")
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), decode(data))
    try:
        pack = _build(text.replace("\u00a0", " "))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "Check the indentation, and put text that has a colon in quotes."
        raise PackError(f"Line {line} cannot be read: {error.problem}. {hint}") from error
    except yaml.YAMLError as error:
        raise PackError("This is not a text file: it has unreadable characters.") from error
    if not isinstance(pack, dict) or "format" not in pack:
        raise PackError(f"This is not a pack: it must begin with the line “format: {FORMAT}”.")
    if (version := pack.pop("format")) != str(FORMAT):
        raise PackError(f"The pack is in format {quoted(version)}; this release reads {FORMAT}.")
    return pack


def _build(text: str) -> object:
    """From the parser's events, to refuse depth, aliases and repeated keys as they come."""
    documents: list[object] = []
    stack: list[list[object]] = [documents]
    for event in yaml.parse(text, Loader=_LOADER):
        line = f"Line {event.start_mark.line + 1 if event.start_mark else 1}"
        if isinstance(event, yaml.AliasEvent):
            raise PackError(
                f"{line}: put text that starts with * in quotes. Packs have no aliases."
            )
        if isinstance(event, yaml.ScalarEvent):
            key = stack[-1][-1] if len(stack[-1]) % 2 else None
            is_prose = isinstance(key, str) and name_of(key) in _PROSE
            stack[-1].append((event.value + (_lost_tail(event, text) if is_prose else "")).strip())
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
            if len(stack) > MAX_NESTING:
                raise PackError(f"{line}: a pack may be nested {MAX_NESTING} levels deep at most.")
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            stack[-1].append(
                items if isinstance(event, yaml.SequenceEndEvent) else _mapping(items, line)
            )
    if len(documents) > 1:
        raise PackError("The file holds several packs. Import them one at a time.")
    return documents[0] if documents else None


def _lost_tail(event: yaml.ScalarEvent, text: str) -> str:
    """YAML takes the “#3 is cursed” of “Table #3 is cursed” for a comment."""
    tail = None if event.style or not event.end_mark else _TAIL.match(text, event.end_mark.index)
    return tail[0] if tail else ""


def _mapping(items: list[object], line: str) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in zip(map(name_of, items[::2]), items[1::2], strict=True):
        if key in mapping:
            raise PackError(f"{line}: the entry that ends here gives {quoted(key)} twice.")
        mapping[key] = value
    return mapping


def write_pack(pack: dict[str, Any]) -> str:
    return yaml.safe_dump({"format": FORMAT, **pack}, allow_unicode=True, sort_keys=False, width=96)
