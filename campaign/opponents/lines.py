"""Checks what an author has given an opponent to say, in the admin or in a pack."""

import unicodedata
from collections.abc import Iterable, Mapping

from game.engine.errors import MalformedError, quoted
from game.talk.occasions import OCCASIONS

MOST_LINES = 12
# What a phone's speech bubble holds.
LONGEST_LINE = 80


def tidy_lines(given: Iterable[str]) -> list[str]:
    """One occasion's lines, without blanks or repeats."""
    lines = list(dict.fromkeys(filter(None, (" ".join(line.split()) for line in given))))
    if len(lines) > MOST_LINES:
        raise MalformedError(f"This has {len(lines)} lines; the limit is {MOST_LINES}.")
    for line in lines:
        if len(line) > LONGEST_LINE:
            raise MalformedError(
                f"{quoted(line)} has {len(line)} characters; the limit is {LONGEST_LINE}."
            )
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
            raise MalformedError(f"{quoted(line)} has a character that cannot be shown.")
    return lines


def in_order(lines: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """By occasion, since a database may reorder the keys."""
    return {occasion: lines[occasion] for occasion in OCCASIONS if lines.get(occasion)}
