"""The aid that ends a player's turn on a low total, when there is nothing worth doing."""

from game.engine.board import flipped
from game.engine.cards import CARDS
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


def should_auto_draw(view: View, *, hand_is_secret: bool = False) -> bool:
    """With `hand_is_secret`, it acts only if it would whatever the hand held.

    Otherwise a turn that stopped would tell another person what the hand holds.
    """
    if view.turn != view.seat or view.phase is not Phase.DRAWN:
        return False
    if view.total > LOW_TOTAL or len(view.boards[view.seat]) >= LONG_BOARD:
        return False
    if hand_is_secret and view.hand:
        view = view._replace(hand=tuple(CARDS.values()))
    enough = min(WORTH_A_CARD, view.other_total) if view.stood[view.other] else WORTH_A_CARD
    totals = (view.total, *map(view.total_after, view.plays))
    return not any(enough <= total <= TARGET for total in totals) and not _may_want_a_flip(view)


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
