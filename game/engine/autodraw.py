"""The aid that ends a player's turn on a low total, when there is nothing worth doing."""

from functools import lru_cache

from game.engine.board import Board, flipped, total, with_play
from game.engine.cards import CARDS, Cards
from game.engine.moves import PLAYS
from game.engine.rules import TARGET
from game.engine.state import Phase
from game.engine.view import View

# No main card can take this total over 20.
LOW_TOTAL = 10
# A card that makes this much is worth a thought.
WORTH_A_CARD = 17
# With this many cards down, a player may want to fill the board.
LONG_BOARD = 5
# From this total, a flip across the table may be worth aiming at the other board.
WORTH_SPOILING = 15
ANY_CARD = tuple(CARDS.values())


def should_auto_draw(view: View, *, hand_is_secret: bool = False) -> bool:
    """With `hand_is_secret`, it acts only if it would whatever the hand held.

    Otherwise a turn that stopped would tell another person what the hand holds.
    """
    if view.turn != view.seat or view.phase is not Phase.DRAWN:
        return False
    if view.total > LOW_TOTAL or len(view.boards[view.seat]) >= LONG_BOARD:
        return False
    if hand_is_secret and view.hand:
        view, best = view._replace(hand=ANY_CARD), _best_with_any_card(view.boards[view.seat])
    else:
        best = _best_total(view.boards[view.seat], view.hand)
    enough = min(WORTH_A_CARD, view.other_total) if view.stood[view.other] else WORTH_A_CARD
    return best < enough and not _may_want_a_flip(view)


def _best_total(board: Board, hand: Cards) -> int:
    totals = (total(with_play(board, play)) for card in hand for play in PLAYS[card])
    return max(points for points in (total(board), *totals) if points <= TARGET)


@lru_cache(maxsize=2048)
def _best_with_any_card(board: Board) -> int:
    return _best_total(board, ANY_CARD)


def _may_want_a_flip(view: View) -> bool:
    """To spoil the other board, or to go low and beat a 20 by filling its own."""
    boards = []
    if view.rules.flip == "table" and (
        view.stood[view.other] or view.other_total >= WORTH_SPOILING
    ):
        boards.append(view.boards[view.other])
    if view.other_total == TARGET:
        boards.append(view.boards[view.seat])
    return any(flipped(board, card.flips) != board for board in boards for card in view.hand)
