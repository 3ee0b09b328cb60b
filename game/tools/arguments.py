"""Types for command-line arguments, with messages that name the fault."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.engine.cards import SIDE_DECK_SIZE, Cards, parse_cards, split_words
from game.engine.errors import MalformedError

T = TypeVar("T")


def positive(text: str) -> int:
    digits = text.replace(",", "").replace("_", "").strip()
    if not digits.isdecimal() or not 0 < len(digits) < 10 or int(digits) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999,999,999.")
    return int(digits)


def printable(text: str) -> str:
    if not text.isprintable():
        raise argparse.ArgumentTypeError(f"{text!r} has characters that cannot be printed.")
    return text


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    def argument(text: str) -> T:
        try:
            return read(text)
        except MalformedError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return argument


@_checked
def player(text: str) -> str:
    bot_named(text)
    return text


@_checked
def side_deck(text: str) -> Cards:
    if named := DECKS.get("-".join(w for w in text.lower().split() if w != "deck")):
        return named
    if len(split_words(text)) != SIDE_DECK_SIZE:
        raise MalformedError(f"A deck is ten cards, or one of {', '.join(DECKS)}.")
    return parse_cards(text)
