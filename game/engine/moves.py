"""Moves and their notation: `end`, `stand`, `-2`, `±4=-4`."""

import re
from typing import NamedTuple

from game.engine.cards import CARDS, Card, canonical, card_named
from game.engine.errors import MalformedError, quoted
from game.engine.language import gettext as _


class Move(NamedTuple):
    card: Card | None = None
    value: int | None = None
    stands: bool = False

    def __str__(self) -> str:
        if self.card is None:
            return "stand" if self.stands else "end"
        return self.card.name if self.value is None else f"{self.card.name}={self.value:+d}"

    def __repr__(self) -> str:
        return f"<{self}>"


END = Move()
STAND = Move(stands=True)

PLAYS: dict[Card, tuple[Move, ...]] = {
    card: tuple(Move(card, value) for value in card.values) if card.has_choice else (Move(card),)
    for card in CARDS.values()
}
_BY_NAME = {str(move): move for moves in (*PLAYS.values(), (END, STAND)) for move in moves}


def parse_move(text: object) -> Move:
    """A move from its notation. Whether it is legal is for the rules to say."""
    if not isinstance(text, str):
        raise MalformedError(
            _("{value} is not a move: a move is written as text.").format(value=quoted(text))
        )
    if known := _BY_NAME.get(text) or _BY_NAME.get(text.strip().lower()):
        return known
    name, chooses, value = canonical(text).partition("=")
    if (card := card_named(name)) is None:
        raise MalformedError(
            _("{value} is not a move: write end, stand or a side card.").format(value=quoted(text))
        )
    if not chooses:
        return Move(card)
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", value):
        raise MalformedError(
            _("{value} is not a move: a number must follow the = sign.").format(value=quoted(text))
        )
    return Move(card) if card.values == (int(value),) else Move(card, int(value))
