"""A pack's text: YAML in which every value is a string, so `+3` and `no` stay as typed."""

import re
from typing import Any

import yaml

from campaign.twists.fields import TWIST_FIELDS
from game.engine.errors import quoted
from game.engine.files import decode

LATER_FIELDS = (*TWIST_FIELDS, "byline", "winning_text", "released_on", "shows_draws", "hints")
# Format 2 adds campaigns, those fields of a quest, and a chapter's `medals_count`. A pack that uses
# none of them is written in format 1. Format 3 adds translations.
FORMAT, NEWEST_FORMAT = 1, 3
MAX_BYTES = 2_000_000
MAX_NESTING = 12

_PROSE = {
    *("title", "story", "about", "name", "place", "greeting", "winning", "losing", "broke"),
    *(
        "teaser",
        "says",
        "keeper_says",
        "epilogue",
        "shelf",
        "prize_shelf",
        "byline",
        "winning_text",
    ),
}
_ALL_PROSE = ("lines", "translations")
_HEAD = re.compile(r"([!&]\S*\s*){1,2}")
# YAML takes both for comments, but the “#3 is cursed” of “Table #3 is cursed” is surely not one.
_TAIL, _COMMENT = re.compile(r" *#\S.*"), re.compile(r" *# +\S.*|\s*\n +#[^\s#].*")
# What to tell an author, by words in the parser's own message. The last fits any.
_ADVICE = {
    "depth": f"A pack may be nested {MAX_NESTING} levels deep at most.",
    "escape": "Inside double quotes, write a backslash twice.",
    "quoted scalar": "A quotation mark is opened there, and never closed.",
    "flow ": "A [ or a { is opened there, and never closed. If it is text, put it in quotes.",
    "simple key": "It should be a name, a colon and a value, in line with the names above it.",
    "mapping values": "Put text that has a colon in quotes, and check the line's indentation.",
    "": "Check its indentation, and put text that starts with a sign or a quotation in quotes.",
}
_BEGUN_EARLIER = ("quoted scalar", "flow ", "simple key")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class PackError(Exception):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def name_of(key: object) -> str:
    """A key or a choice, whatever its case or spacing."""
    return re.sub(r"[\s_-]+", "_", str(key).strip().lower())


def read_pack(data: bytes) -> dict[str, Any]:
    return read_with_warnings(data)[0]


def read_with_warnings(data: bytes) -> tuple[dict[str, Any], list[str]]:
    """The warnings are about lines that may not be read as their writer meant."""
    if len(data) > MAX_BYTES:
        raise PackError(f"The pack is larger than the limit of {MAX_BYTES / 1e6:g} MB.")
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), decode(data))
    warnings: list[str] = []
    try:
        pack = _build(text.replace("\u00a0", " "), warnings)
    except yaml.MarkedYAMLError as error:
        raise PackError(_in_plain_words(error)) from error
    except yaml.YAMLError as error:
        raise PackError("This is not a text file: it has unreadable characters.") from error
    if not isinstance(pack, dict) or "format" not in pack:
        raise PackError(f"This is not a pack: it must begin with the line “format: {FORMAT}”.")
    if (version := pack.pop("format")) not in [str(n) for n in range(FORMAT, NEWEST_FORMAT + 1)]:
        raise PackError(
            f"The pack is in format {quoted(version)}; this release reads {FORMAT} to "
            f"{NEWEST_FORMAT}."
        )
    return pack, warnings


def _in_plain_words(error: yaml.MarkedYAMLError) -> str:
    said = f"{error.context} {error.problem}"
    words, advice = next((w, advice) for w, advice in _ADVICE.items() if w in said)
    mark = error.context_mark if words in _BEGUN_EARLIER else error.problem_mark
    return f"Line {mark.line + 1 if mark else 1} cannot be read. {advice}"


def _build(text: str, warnings: list[str]) -> object:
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
            *outer, key = (each[-1] if len(each) % 2 else None for each in stack)
            is_prose = isinstance(key, str) and name_of(key) in _PROSE
            if any(isinstance(name, str) and name_of(name) in _ALL_PROSE for name in outer):
                key, is_prose = "line", True
            value = _lost_head(event, text, line) + event.value
            if is_prose:
                value += _after(event, _TAIL, text)
                if comment := _after(event, _COMMENT, text).strip():
                    warnings.append(
                        f"{line}: the {key} is read as {quoted(value)}, because {quoted(comment)} "
                        "is a comment. To keep that too, put the whole text in quotes."
                    )
            stack[-1].append(value.strip())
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


def _lost_head(event: yaml.ScalarEvent, text: str, line: str) -> str:
    """YAML takes the “!Boom” of “!Boom goes the deck” for a tag, and “&c” for an anchor."""
    head = _HEAD.match(text, event.start_mark.index) if event.start_mark else None
    if not (head and (event.tag or event.anchor)) or head[0].rstrip() == "!!str":
        return ""
    if event.style:
        raise PackError(f"{line}: put the whole of a text that starts with ! or & in quotes.")
    return re.sub(r"\s+", " ", head[0])


def _after(event: yaml.ScalarEvent, pattern: re.Pattern[str], text: str) -> str:
    found = None if event.style or not event.end_mark else pattern.match(text, event.end_mark.index)
    return found[0] if found else ""


def _mapping(items: list[object], line: str) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in zip(map(name_of, items[::2]), items[1::2], strict=True):
        if key in mapping:
            raise PackError(f"{line}: the entry that ends here gives {quoted(key)} twice.")
        mapping[key] = value
    return mapping


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def write_pack(pack: dict[str, Any]) -> str:
    entries = (*pack.get("quests", ()), *pack.get("chapters", ()))
    is_newer = any(name in each for each in entries for name in (*LATER_FIELDS, "medals_count"))
    version = 3 if "translations" in pack else 2 if is_newer or "campaigns" in pack else FORMAT
    whole = {"format": version, **pack}
    return yaml.dump(whole, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=96)
