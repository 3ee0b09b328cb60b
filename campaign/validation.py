"""Collecting everything that is wrong with a row, each problem under its field."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model

from game.engine.cards import parse_cards, split_cards, split_words
from game.engine.errors import MalformedError

T = TypeVar("T")
MOST_FAULTS = 5


def _faults(parse: Callable[[str], object], text: str) -> list[str]:
    found = []
    for word in dict.fromkeys((split_cards if parse is parse_cards else split_words)(text)):
        try:
            parse(word)
        except MalformedError as error:
            found.append(str(error))
    return found[:MOST_FAULTS]


class Problems:
    def __init__(self, row: Model) -> None:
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
        limit = getattr(self.row._meta.get_field(field), "max_length", 0)
        if len(written := write(value)) > limit:
            self.add(field, f"That is too many cards: written out, they pass {limit} characters.")
        else:
            setattr(self.row, field, written)
        return value

    def raise_any(self) -> None:
        if self.found:
            raise ValidationError(dict(self.found))
