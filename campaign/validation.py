"""Collecting everything that is wrong with a row, each problem under its field."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ValidationError

from game.engine.cards import split_words
from game.engine.errors import MalformedError

T = TypeVar("T")
MOST_FAULTS = 5


def _faults(parse: Callable[[str], object], text: str) -> list[str]:
    found = []
    for word in dict.fromkeys(split_words(text)):
        try:
            parse(word)
        except MalformedError as error:
            found.append(str(error))
    return found[:MOST_FAULTS]


class Problems:
    def __init__(self, row: object) -> None:
        self.row = row
        self.found: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, field: str, *messages: str) -> None:
        for message in messages:
            self.found[field].append(message)

    def tidy(self, field: str, parse: Callable[[str], T], write: Callable[[T], str]) -> T:
        """Read a text field and store its usual spelling. An unreadable one counts as empty."""
        try:
            value = parse(getattr(self.row, field))
        except MalformedError as error:
            self.add(field, *_faults(parse, getattr(self.row, field)) or [str(error)])
            return parse("")
        setattr(self.row, field, write(value))
        return value

    def raise_any(self) -> None:
        if self.found:
            raise ValidationError(dict(self.found))
