"""The one card component: how any card looks, is spoken and is explained."""

from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from game.engine.board import Placed
from game.engine.cards import Card, Kind
from game.engine.moves import Move
from game.engine.numbers import signed

Face = Card | Placed | Move | int


def spoken(card: Card) -> str:
    words = {
        Kind.PLUS: gettext_noop("plus {value}"),
        Kind.MINUS: gettext_noop("minus {value}"),
        Kind.EITHER: gettext_noop("plus or minus {value}"),
        Kind.FLIP: gettext_noop("flip {first} and {second}"),
        Kind.ONE_OR_TWO: gettext_noop("plus or minus 1 or 2"),
        Kind.TIEBREAKER: gettext_noop("tiebreaker"),
        Kind.DOUBLE: gettext_noop("double"),
    }
    return _about(card, words[card.kind])


def explained(card: Card) -> str:
    words = {
        Kind.PLUS: gettext_noop("Adds {value}"),
        Kind.MINUS: gettext_noop("Subtracts {value}"),
        Kind.EITHER: gettext_noop("Adds or subtracts {value}"),
        Kind.FLIP: gettext_noop("Flips the sign of {first}s and {second}s"),
        Kind.ONE_OR_TWO: gettext_noop("Adds or subtracts 1 or 2"),
        Kind.TIEBREAKER: gettext_noop("±1, and wins a tie"),
        Kind.DOUBLE: gettext_noop("Repeats the card just drawn"),
    }
    return _about(card, words[card.kind])


def hint(card: Card) -> str:
    """What a yellow card does, in few enough words to be written across it."""
    words = {
        Kind.FLIP: gettext_noop("Flips {first}s, {second}s"),
        Kind.DOUBLE: gettext_noop("Copies draw"),
        Kind.TIEBREAKER: gettext_noop("Wins a tie"),
        Kind.ONE_OR_TWO: gettext_noop("±1 or ±2"),
    }
    return _about(card, words[card.kind]) if card.kind in words else ""


def _about(card: Card, words: str) -> str:
    first, second = card.flips or (0, 0)
    return _(words).format(
        value=abs(card.values[0]) if card.values else 0, first=first, second=second
    )


def card_html(face: Face) -> SafeString:
    return _card_html(face, get_language())


@lru_cache(maxsize=2048, typed=True)
def _card_html(face: Face, language: str | None) -> SafeString:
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
            name = _("{value}, flipped to {worth}").format(value=-face.value, worth=number)
            return _html("main turned", number, name, _("flipped"))
        return _html("main", number, number)
    if card.kind is Kind.FLIP:
        return card_html(card)
    label = f"+{number}" if face.value > 0 else number
    if card.values == (face.value,):
        return _html(card.kind, label, spoken(card))
    tag = card.name if card.is_yellow else "" if card.has_choice else _("flipped")
    look = f"{card.kind} turned" if face.value < 0 else card.kind
    return _html(
        look, label, _("{card}, worth {worth}").format(card=spoken(card), worth=number), tag
    )


def _html(look: str, label: str, name: str, tag: str = "") -> SafeString:
    return format_html(
        '<span class="card {}{}" role="img" aria-label="{}"><b>{}</b>{}</span>',
        look,
        " long" if len(label) > 2 else "",
        name,
        label,
        format_html("<i>{}</i>", tag) if tag else "",
    )
