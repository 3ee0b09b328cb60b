"""What one seat may know. Templates and computer players get this, never the state."""

from typing import NamedTuple

from game.engine.board import Board, draw_odds, total, with_play
from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.play import moves_for
from game.engine.rules import Rules
from game.engine.state import Pair, Phase, SetResult, State
from game.engine.twists import NO_TWISTS, Twists


class View(NamedTuple):
    seat: int
    hand: Cards
    hand_sizes: Pair[int]
    rules: Rules
    boards: Pair[Board]
    stood: Pair[bool]
    sets_won: Pair[int]
    phase: Phase
    turn: int
    starter: int
    results: tuple[SetResult, ...]
    spent: Pair[Cards]
    other_deck: Cards | None = None
    earlier_ties: int = 0
    twists: Twists = NO_TWISTS
    # The other hand, if a twist lays it face up.
    other_hand: Cards | None = None

    @property
    def other(self) -> int:
        return 1 - self.seat

    @property
    def total(self) -> int:
        return total(self.boards[self.seat])

    @property
    def other_total(self) -> int:
        return total(self.boards[self.other])

    @property
    def draw_odds(self) -> dict[int, float]:
        return draw_odds(*self.boards, missing=self.twists.missing)

    @property
    def legal_moves(self) -> list[Move]:
        return moves_for(self.phase, self.hand) if self.turn == self.seat else []

    @property
    def plays(self) -> list[Move]:
        """The legal moves that play a hand card."""
        return [move for move in self.legal_moves if move.card]

    def total_after(self, play: Move) -> int:
        return total(with_play(self.boards[self.seat], play))

    def imagined(self) -> State:
        """A state to try this seat's own moves on. The other hand is left empty."""
        hands = (self.hand, ()) if self.seat == 0 else ((), self.hand)
        return State(
            self.rules,
            hands,
            self.boards,
            self.stood,
            self.sets_won,
            self.phase,
            self.turn,
            self.starter,
            self.results,
            self.spent,
            self.earlier_ties,
            self.twists,
        )


def view_for(state: State, seat: int, other_deck: Cards | None = None) -> View:
    """`other_deck` is the opponent's side deck, where the match makes it known."""
    return View(
        seat,
        state.hands[seat],
        (len(state.hands[0]), len(state.hands[1])),
        state.rules,
        state.boards,
        state.stood,
        state.sets_won,
        state.phase,
        state.turn,
        state.starter,
        state.results,
        state.spent,
        other_deck,
        state.earlier_ties,
        state.twists,
        state.hands[1 - seat] if state.twists.open_hands[1 - seat] else None,
    )


def spectator_view(state: State, behind: int = 0) -> View:
    """The table from behind a seat, with neither hand."""
    return view_for(state, behind)._replace(hand=())
