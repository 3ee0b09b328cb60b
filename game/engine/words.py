"""A match told in sentences, for the table, screen readers and `pazaak replay`."""

from typing import NamedTuple

from game.engine.board import Board, total
from game.engine.moves import Move
from game.engine.state import Drew, Event, Moved, Pair, Reason, SetResult


def signed(number: int | str) -> str:
    return str(number).replace("-", "\u2212")


def _card_as_played(move: Move) -> str:
    chosen = "" if move.value is None else f" as {move.value:+d}"
    return f"{move.card}{chosen}".replace("-", "\u2212")


def instruction(move: Move) -> str:
    return f"Play {_card_as_played(move)}" if move.card else "Stand" if move.stands else "End turn"


class Teller(NamedTuple):
    """Speaks of the seat `you`, if there is one, in the second person."""

    names: Pair[str]
    you: int | None = None

    def does(self, seat: int, verb: str) -> str:
        return f"You {verb}" if seat == self.you else f"{self.names[seat]} {verb}s"

    def whose_turn(self, seat: int) -> str:
        return "Your turn" if seat == self.you else f"{self.names[seat]}'s turn"

    def event(self, event: Event, boards: Pair[Board]) -> str:
        seat, points = event.seat, signed(total(boards[event.seat]))
        if isinstance(event, Drew):
            article = "an" if event.value == 8 else "a"
            return f"{self.does(seat, 'draw')} {article} {event.value}, making {points}."
        if not isinstance(event, Moved):
            return f"{self.does(seat, 'start')}."
        move = event.move
        if move.card is None and move.stands:
            return f"{self.does(seat, 'stand')} on {points}."
        if move.card is None:
            return f"{self.does(seat, 'end')} the turn on {points}."
        return f"{self.does(seat, 'play')} {_card_as_played(move)}, making {points}."

    def result(self, result: SetResult) -> str:
        winner = result.winner
        if winner is None:
            return f"A tie at {signed(result.totals[0])}. The set counts for nobody."
        high, low = signed(result.totals[winner]), signed(result.totals[1 - winner])
        wins = f"{self.does(winner, 'win')} the set"
        if result.reason is Reason.BUST:
            return f"{self.does(1 - winner, 'bust')} at {low}. {wins}."
        if result.reason is Reason.FULL:
            return f"{wins} by filling all nine slots."
        if result.reason is Reason.TIEBREAKER:
            return f"{wins} with the tiebreaker, at {high} each."
        return f"{wins}, {high} to {low}."
