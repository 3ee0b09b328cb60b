"""The one card component: how any card looks, is spoken and is explained."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.engine.board import Placed
from game.engine.cards import Card, Kind
from game.engine.moves import Move
from game.engine.words import signed

Face = Card | Placed | Move | int


def spoken(card: Card) -> str:
    match card.kind:
        case Kind.PLUS | Kind.MINUS:
            return f"{card.kind} {abs(card.values[0])}"
        case Kind.EITHER:
            return f"plus or minus {card.values[0]}"
        case Kind.FLIP:
            return "flip {} and {}".format(*card.flips)
        case Kind.ONE_OR_TWO:
            return "plus or minus 1 or 2"
    return str(card.kind)


def explained(card: Card) -> str:
    match card.kind:
        case Kind.PLUS:
            return f"Adds {card.values[0]}"
        case Kind.MINUS:
            return f"Subtracts {-card.values[0]}"
        case Kind.EITHER:
            return f"Adds or subtracts {card.values[0]}"
        case Kind.FLIP:
            return "Flips the sign of {}s and {}s".format(*card.flips)
        case Kind.ONE_OR_TWO:
            return "Adds or subtracts 1 or 2"
        case Kind.TIEBREAKER:
            return "±1, and wins a tie"
    return "Repeats the card just drawn"


def hint(card: Card) -> str:
    """What a yellow card does, in few enough words to be written across it."""
    if card.kind is Kind.FLIP:
        return "Flips {}s, {}s".format(*card.flips)
    hints = {
        Kind.DOUBLE: "Copies draw",
        Kind.TIEBREAKER: "Wins a tie",
        Kind.ONE_OR_TWO: "±1 or ±2",
    }
    return hints.get(card.kind, "")


@lru_cache(maxsize=512, typed=True)
def card_html(face: Face) -> SafeString:
    if isinstance(face, int):
        face = Placed(face)
    elif isinstance(face, Move):
        assert face.card is not None
        face = face.card if face.value is None else Placed(face.value, face.card)
    if isinstance(face, Card):
        return _html(face.kind, face.name.replace("-", "\u2212"), spoken(face))
    card, number = face.card, signed(face.value)
    if card is None:
        if face.value < 0:
            return _html("main turned", number, f"{-face.value}, flipped to {number}", "flipped")
        return _html("main", number, number)
    if card.kind is Kind.FLIP:
        return card_html(card)
    label = f"+{number}" if face.value > 0 else number
    if card.values == (face.value,):
        return _html(card.kind, label, spoken(card))
    tag = card.name if card.is_yellow else "" if card.has_choice else "flipped"
    look = f"{card.kind} turned" if face.value < 0 else card.kind
    return _html(look, label, f"{spoken(card)}, worth {number}", tag)


def _html(look: str, label: str, name: str, tag: str = "") -> SafeString:
    return format_html(
        '<span class="card {}{}" role="img" aria-label="{}"><b>{}</b>{}</span>',
        look,
        " long" if len(label) > 2 else "",
        name,
        label,
        format_html("<i>{}</i>", tag) if tag else "",
    )
