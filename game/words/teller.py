"""A match told in sentences, for the table, screen readers and `pazaak replay`."""

from typing import NamedTuple

from game.engine.board import Board, total
from game.engine.language import gettext as _
from game.engine.language import gettext_noop
from game.engine.moves import Move
from game.engine.numbers import signed
from game.engine.state import Drew, Event, Moved, Pair, Reason, SetResult

# Each is a pair: said of someone by name, and said to the player themselves.
Voices = tuple[str, str]
TURN = gettext_noop("{name}'s turn"), gettext_noop("Your turn")
STARTS = gettext_noop("{name} starts."), gettext_noop("You start.")
DRAWS = (
    gettext_noop("{name} draws a {value}, making {total}."),
    gettext_noop("You draw a {value}, making {total}."),
)
DRAWS_EIGHT = (
    gettext_noop("{name} draws an 8, making {total}."),
    gettext_noop("You draw an 8, making {total}."),
)
STANDS = gettext_noop("{name} stands on {total}."), gettext_noop("You stand on {total}.")
ENDS = (
    gettext_noop("{name} ends the turn on {total}."),
    gettext_noop("You end the turn on {total}."),
)
PLAYS_CARD = (
    gettext_noop("{name} plays {card}, making {total}."),
    gettext_noop("You play {card}, making {total}."),
)
PLAYS_CHOICE = (
    gettext_noop("{name} plays {card} as {value}, making {total}."),
    gettext_noop("You play {card} as {value}, making {total}."),
)
BUSTS = gettext_noop("{name} busts at {total}."), gettext_noop("You bust at {total}.")
WINS_SET: dict[Reason, Voices] = {
    Reason.BUST: (gettext_noop("{name} wins the set."), gettext_noop("You win the set.")),
    Reason.FULL: (
        gettext_noop("{name} wins the set by filling all nine slots."),
        gettext_noop("You win the set by filling all nine slots."),
    ),
    Reason.TIEBREAKER: (
        gettext_noop("{name} wins the set with the tiebreaker, at {high} each."),
        gettext_noop("You win the set with the tiebreaker, at {high} each."),
    ),
    Reason.HIGHER: (
        gettext_noop("{name} wins the set, {high} to {low}."),
        gettext_noop("You win the set, {high} to {low}."),
    ),
}
WINS_MATCH = gettext_noop("{name} wins the match"), gettext_noop("You win the match")


def _as_played(move: Move) -> dict[str, str]:
    return {"card": signed(str(move.card)), "value": signed(f"{move.value or 0:+d}")}


def instruction(move: Move) -> str:
    if move.card is None:
        return _("Stand") if move.stands else _("End turn")
    words = _("Play {card}") if move.value is None else _("Play {card} as {value}")
    return words.format(**_as_played(move))


class Teller(NamedTuple):
    """Speaks of the seat `you`, if there is one, in the second person."""

    names: Pair[str]
    you: int | None = None

    def says(self, voices: Voices, seat: int, **facts: object) -> str:
        return _(voices[seat == self.you]).format(name=self.names[seat], **facts)

    def whose_turn(self, seat: int) -> str:
        return self.says(TURN, seat)

    def event(self, event: Event, boards: Pair[Board]) -> str:
        seat, points = event.seat, signed(total(boards[event.seat]))
        if isinstance(event, Drew):
            voices = DRAWS_EIGHT if event.value == 8 else DRAWS
            return self.says(voices, seat, value=event.value, total=points)
        if not isinstance(event, Moved):
            return self.says(STARTS, seat)
        move = event.move
        if move.card is None:
            return self.says(STANDS if move.stands else ENDS, seat, total=points)
        voices = PLAYS_CARD if move.value is None else PLAYS_CHOICE
        return self.says(voices, seat, total=points, **_as_played(move))

    def result(self, result: SetResult) -> str:
        winner = result.winner
        if winner is None:
            tie = _("A tie at {total}. The set counts for nobody.")
            return tie.format(total=signed(result.totals[0]))
        high, low = signed(result.totals[winner]), signed(result.totals[1 - winner])
        wins = self.says(WINS_SET[result.reason], winner, high=high, low=low)
        if result.reason is Reason.BUST:
            return f"{self.says(BUSTS, 1 - winner, total=low)} {wins}"
        return wins
