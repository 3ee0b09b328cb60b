"""The main deck and the 23 side cards, and how people spell them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import MalformedError, quoted

MAIN_VALUES = range(1, 11)
MAIN_COPIES = 4
SIDE_DECK_SIZE = 10
HAND_SIZE = 4


class Kind(StrEnum):
    PLUS = "plus"
    MINUS = "minus"
    EITHER = "either"
    ONE_OR_TWO = "one-or-two"
    TIEBREAKER = "tiebreaker"
    DOUBLE = "double"
    FLIP = "flip"


class Card(NamedTuple):
    name: str
    kind: Kind
    values: tuple[int, ...] = ()
    flips: tuple[int, ...] = ()

    @property
    def has_choice(self) -> bool:
        return len(self.values) > 1

    @property
    def is_yellow(self) -> bool:
        return self.kind not in (Kind.PLUS, Kind.MINUS, Kind.EITHER)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"


CARDS: dict[str, Card] = {
    card.name: card
    for card in (
        *(Card(f"+{n}", Kind.PLUS, (n,)) for n in range(1, 7)),
        *(Card(f"-{n}", Kind.MINUS, (-n,)) for n in range(1, 7)),
        *(Card(f"±{n}", Kind.EITHER, (n, -n)) for n in range(1, 7)),
        Card("D", Kind.DOUBLE),
        Card("2&4", Kind.FLIP, flips=(2, 4)),
        Card("3&6", Kind.FLIP, flips=(3, 6)),
        Card("±1T", Kind.TIEBREAKER, (1, -1)),
        Card("1±2", Kind.ONE_OR_TWO, (1, 2, -1, -2)),
    )
}
TIEBREAKER = CARDS["±1T"]
_ORDER = {card: index for index, card in enumerate(CARDS.values())}

Cards = tuple[Card, ...]

_DASHES = re.compile("[\u2010-\u2015\u2212]")
_PLUS_MINUS = re.compile(r"\+/?-|-/\+")


def canonical(text: str) -> str:
    """One spelling for the many that people type: case, spaces, dashes and `+/-`."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", text))
    return _PLUS_MINUS.sub("±", "".join(text.split())).upper()


def parse_card(text: object) -> Card:
    card = (CARDS.get(text) or CARDS.get(canonical(text))) if isinstance(text, str) else None
    if card is None:
        raise MalformedError(
            f"{quoted(text)} is not a side card. "
            "The cards are +1 to +6, -1 to -6, ±1 to ±6, D, 2&4, 3&6, ±1T and 1±2."
        )
    return card


def split_words(text: str) -> list[str]:
    text = re.sub(r"(±|\+/?-)\s+(?=\d)", r"\1", text)
    return [word for word in re.split(r"[\s,;]+", text) if word]


def parse_cards(text: str) -> Cards:
    """Cards from a line such as `+1 -2 ±3`."""
    return tuple(parse_card(word) for word in split_words(text))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.name for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
