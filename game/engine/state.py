"""Where a match stands, and the events that take it there."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.engine.board import Board, draw_odds, total
from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.rules import SETS_TO_WIN, Rules
from game.engine.twists import NO_TWISTS, Twists

T = TypeVar("T")
Pair = tuple[T, T]


def put(pair: Pair[T], seat: int, value: T) -> Pair[T]:
    return (value, pair[1]) if seat == 0 else (pair[0], value)


class Phase(StrEnum):
    BETWEEN_SETS = "between sets"
    DRAW = "draw"
    DRAWN = "drawn"
    PLAYED = "played"
    OVER = "over"


class Reason(StrEnum):
    HIGHER = "higher"
    BUST = "bust"
    FULL = "full"
    TIEBREAKER = "tiebreaker"
    TIE = "tie"


class SetResult(NamedTuple):
    totals: Pair[int]
    winner: int | None
    reason: Reason


class State(NamedTuple):
    """A finished set's boards stay in the state until the next set begins."""

    rules: Rules
    hands: Pair[Cards]
    boards: Pair[Board] = ((), ())
    stood: Pair[bool] = (False, False)
    sets_won: Pair[int] = (0, 0)
    phase: Phase = Phase.BETWEEN_SETS
    turn: int = 0
    starter: int = 0
    results: tuple[SetResult, ...] = ()
    spent: Pair[Cards] = ((), ())
    earlier_ties: int = 0
    twists: Twists = NO_TWISTS

    @property
    def set_number(self) -> int:
        """Of the set on the boards. Ties count, and so do the sets of a starting position."""
        ties = self.earlier_ties + sum(result.winner is None for result in self.results)
        has_ended = bool(self.results) and self.phase in (Phase.BETWEEN_SETS, Phase.OVER)
        return sum(self.sets_won) + ties + (not has_ended)

    @property
    def totals(self) -> Pair[int]:
        return total(self.boards[0]), total(self.boards[1])

    @property
    def draw_odds(self) -> dict[int, float]:
        return draw_odds(*self.boards, missing=self.twists.missing)

    @property
    def awaits_move(self) -> bool:
        return self.phase is Phase.DRAWN or self.phase is Phase.PLAYED

    @property
    def winner(self) -> int | None:
        return self.sets_won.index(SETS_TO_WIN) if self.phase is Phase.OVER else None


@dataclass(frozen=True, slots=True)
class SetBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: Move


Event = SetBegan | Drew | Moved


class Step(NamedTuple):
    """One event, the state after it, and the set's result if the event ended the set."""

    event: Event
    state: State
    result: SetResult | None = None
