"""The ways in which the engine refuses something."""

from collections.abc import Iterable
from enum import StrEnum

from game.engine.language import pgettext


class PazaakError(ValueError):
    """Something that cannot be. The message is written for the person who sent it."""


class MalformedError(PazaakError):
    """Input that names no card, move, position or record."""


class Refusal(StrEnum):
    NO_TURN = "no_turn"
    SECOND_CARD = "second_card"
    NOT_IN_HAND = "not_in_hand"
    VALUE_MISSING = "value_missing"
    WRONG_VALUE = "wrong_value"


class IllegalMoveError(PazaakError):
    """A well-formed move that the rules do not allow here."""

    def __init__(self, refusal: Refusal, message: str) -> None:
        super().__init__(message)
        self.refusal = refusal


def quoted(value: object) -> str:
    """Someone's input, made short and printable for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def one_of(options: Iterable[object]) -> str:
    return pgettext("between options", " or ").join(map(str, options))
