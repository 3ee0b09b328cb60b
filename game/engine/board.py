"""A player's nine slots, and what a hand card does to them."""

from typing import NamedTuple

from game.engine.cards import MAIN_COPIES, MAIN_VALUES, TIEBREAKER, Card, Kind
from game.engine.moves import Move
from game.engine.rules import TARGET, Rules


class Placed(NamedTuple):
    """A card on a board, at what it is worth now. Without a `card` it is a main card."""

    value: int
    card: Card | None = None


Board = tuple[Placed, ...]


def total(board: Board) -> int:
    return sum([placed.value for placed in board])


def flipped(board: Board, flips: tuple[int, ...]) -> Board:
    return tuple(
        Placed(-placed.value, placed.card) if abs(placed.value) in flips else placed
        for placed in board
    )


def with_play(board: Board, move: Move) -> Board:
    """The board after its owner plays a hand card on it."""
    card = move.card
    assert card is not None
    if card.kind is Kind.FLIP:
        return (*flipped(board, card.flips), Placed(0, card))
    if card.kind is Kind.DOUBLE:
        return (*board, Placed(board[-1].value, card))
    return (*board, Placed(card.values[0] if move.value is None else move.value, card))


def was_rescued(board: Board) -> bool:
    """Whether the last card is a hand card that brought the total back from over 20."""
    card = board[-1].card if board else None
    return card is not None and total(flipped(board[:-1], card.flips)) > TARGET >= total(board)


def breaks_ties(board: Board, rules: Rules) -> bool:
    counted = board if rules.tiebreaker == "anywhere" else board[-1:]
    return any(placed.card == TIEBREAKER for placed in counted)


def main_cards(*boards: Board) -> list[int]:
    """The main cards on these boards, as they were dealt."""
    return [abs(placed.value) for board in boards for placed in board if placed.card is None]


def cards_left(*boards: Board, missing: tuple[int, ...] = ()) -> dict[int, int]:
    """The copies of each main card that can still come."""
    dealt = main_cards(*boards)
    left = ((v, MAIN_COPIES - dealt.count(v)) for v in MAIN_VALUES if v not in missing)
    return {value: count for value, count in left if count}


def draw_odds(*boards: Board, missing: tuple[int, ...] = ()) -> dict[int, float]:
    """The chance of each main card that can still come."""
    left = cards_left(*boards, missing=missing)
    return {value: count / sum(left.values()) for value, count in left.items()}
