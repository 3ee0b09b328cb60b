"""The main deck and the 23 side cards, and how people spell them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import MalformedError, quoted
from game.engine.language import gettext as _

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


def _spellings(card: Card) -> list[str]:
    """As `card_named` reduces them."""
    if card.kind is Kind.EITHER:
        n = card.values[0]
        return [f"+{n}/-{n}", f"-{n}/+{n}", f"{n}/-{n}", f"+{n}OR-{n}", f"-{n}OR+{n}"]
    if card.kind is Kind.FLIP:
        a, b = card.flips
        pairs = (f"{a}&{b}", f"{a}/{b}", f"{a}S&{b}S", f"{a}'S&{b}'S")
        return [form.format(pair) for pair in pairs for form in ("{}", "FLIP{}", "{}FLIP")]
    if card.kind is Kind.TIEBREAKER:
        ones, names = ("±1", "+1/-1", "1"), ("T", "TIEBREAKER")
        return ["TIEBREAKER", "TIEBREAKER±1", *(one + name for one in ones for name in names)]
    if card.kind is Kind.ONE_OR_TWO:
        return ["±1/2", "±1OR2", "±1/±2", "±1OR±2", "1OR2", "1/2", "1-OR-2"]
    return ["DOUBLE"] if card.kind is Kind.DOUBLE else []


_SPELLED = {each: card for card in CARDS.values() for each in (card.name, *_spellings(card))}
_WORDS = {
    **dict.fromkeys(("PLUSORMINUS", "PLUS/MINUS", "PLUS-MINUS", "PLUSMINUS", "+OR-", "∓"), "±"),
    **{"PLUS": "+", "MINUS": "-", "AND": "&", "TIE-BREAKER": "TIEBREAKER"},
    **{"CARD": "", "(": "", ")": "", "[": "", "]": "", "\u2019": "'"},
    **{word: str(n) for n, word in enumerate(("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX"), 1)},
}
_WORD = re.compile("|".join(map(re.escape, _WORDS)))
# How a list is written in a sentence or with bullets, and the plain form of each.
_PROSE = (
    (r"(?m)^[ \t]{0,8}(?:[*•]|-(?= ?[+±-]))|\.(?=\s|$)", " "),
    (r"(?i)(?<=[\s,])and(?= [+±\u2212-])|(?<=, )and\b", ","),
    (r"(?i)\b(\d{1,2}) ([x×]) (?=[+±\u2212-]|[a-z])", r"\1\2 "),
    (r"(?i)\b(?<!or )(plus|minus)-(?=\d)", r"\1 "),
)
_MOST_WORDS_IN_A_NAME = 7
_COPIES_BEFORE = re.compile(r"(10|[1-9])[x×]", re.IGNORECASE)
_COPIES_AFTER = re.compile(r"\(?[x×](10|[1-9])\)?", re.IGNORECASE)


def card_named(text: str) -> Card | None:
    """By any unambiguous spelling, where only a side card can be meant: `3` is `+3`."""
    if card := CARDS.get(text) or CARDS.get(f"+{canonical(text)}"):
        return card
    return _SPELLED.get(_WORD.sub(lambda word: _WORDS[word[0]], canonical(text)))


def parse_card(text: object) -> Card:
    card = card_named(str(text)) if isinstance(text, str) or type(text) is int else None
    if card is None:
        raise MalformedError(
            _(
                "{value} is not a side card. The cards are +1 to +6, -1 to -6, ±1 to ±6, D, 2&4, "
                "3&6, ±1T and 1±2."
            ).format(value=quoted(text))
        )
    return card


def split_words(text: str) -> list[str]:
    text = re.sub(r"(±|\+/?-)\s+(?=\d)", r"\1", text)
    return [word for word in re.split(r"[\s,;]+", text) if word]


def split_cards(text: str) -> list[str]:
    """Each card's own words, once for each copy: `2x plus 3, D` has three."""
    found: list[str] = []
    for pattern, plainer in _PROSE:
        text = re.sub(pattern, plainer, text)
    items = re.split(r"[,;\n]", text)
    for item in items:
        words = re.sub(r"(?i)(?<=\d[x×])(?=[^\s\d])|(?<=\S)(?=\([x×]\d)", " ", item).split()
        if len(items) > 1 and card_named(item):
            words = [item.strip()]
        copies, start = 1, 0
        while start < len(words):
            length = _length_of_name(words[start : start + _MOST_WORDS_IN_A_NAME])
            name, start = " ".join(words[start : start + length]), start + length
            if (before := _COPIES_BEFORE.fullmatch(name)) and start < len(words) and copies == 1:
                copies = int(before[1])
            elif (after := _COPIES_AFTER.fullmatch(name)) and found:
                found += found[-1:] * (int(after[1]) - 1)
            else:
                found += [name] * copies
                copies = 1
    return found


def _length_of_name(words: list[str]) -> int:
    """The most words that name one card. Words that are each a card stay apart, as in `1 ±2`."""
    for length in range(len(words), 1, -1):
        run = words[:length]
        if not all(map(card_named, run)) and card_named(" ".join(run)):
            return length
    return 1


def parse_cards(text: str) -> Cards:
    """Cards from a line such as `+1 -2 ±3`, or `1, minus 2, +3/-3`."""
    if all(word in CARDS for word in text.split()):  # as the site stores them
        return tuple(CARDS[word] for word in text.split())
    return tuple(parse_card(name) for name in split_cards(text))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.name for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
