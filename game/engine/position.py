"""Starting positions: a match that is already under way."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.board import Board, Placed, main_cards, total, with_play
from game.engine.cards import HAND_SIZE, MAIN_COPIES, MAIN_VALUES, Cards
from game.engine.errors import MalformedError, one_of, quoted
from game.engine.language import gettext as _
from game.engine.moves import END, PLAYS, Move, parse_move
from game.engine.rules import BOARD_SLOTS, DEFAULT_RULES, SEATS, SETS_TO_WIN, TARGET, Rules
from game.engine.state import Pair, State
from game.engine.twists import NO_TWISTS, Twists

# A board in the order laid: main cards as numbers, hand cards as the moves that played them.
Layout = tuple[int | Move, ...]


class Problem(NamedTuple):
    part: str
    seat: int
    message: str


class Position(NamedTuple):
    """Stands just before its mover's draw. The mover is the starter of the first set."""

    sets_won: Pair[int] = (0, 0)
    layouts: Pair[Layout] = ((), ())
    stood: Pair[bool] = (False, False)
    # Tied sets before this one. They decide nothing, and only give the sets their numbers.
    ties: int = 0

    @property
    def boards(self) -> Pair[Board]:
        return lay(self.layouts[0]), lay(self.layouts[1])

    def room_in_hand(self, seat: int) -> int:
        return HAND_SIZE - sum(isinstance(entry, Move) for entry in self.layouts[seat])

    def problems(self, hand_sizes: Pair[int], mover: int | None = None) -> list[Problem]:
        """Everything that is wrong with this position, not only the first thing."""
        found = [problem for seat in SEATS for problem in self._seat_problems(seat, hand_sizes)]
        dealt = Counter(main_cards(*self.boards))
        for value in sorted(value for value, count in dealt.items() if count > MAIN_COPIES):
            seat = 1 if value in self.layouts[1] else 0
            message = _("The boards hold {count} {value}s, and the main deck has four.").format(
                count=dealt[value], value=value
            )
            found.append(Problem("board", seat, message))
        if all(self.stood):
            found.append(Problem("stood", 1, _("If both have stood, the set is already over.")))
        elif mover is not None and self.stood[mover]:
            found.append(Problem("stood", mover, _("A player who has stood cannot move next.")))
        return found

    def _seat_problems(self, seat: int, hand_sizes: Pair[int]) -> Iterator[Problem]:
        board = lay(self.layouts[seat])
        if not 0 <= self.sets_won[seat] < SETS_TO_WIN:
            yield Problem("sets", seat, _("Sets won must be 0, 1 or 2: three wins the match."))
        if len(board) >= BOARD_SLOTS:
            yield Problem("board", seat, _("The board is already full: nine cards end the set."))
        if total(board) > TARGET:
            yield Problem(
                "board",
                seat,
                _("The board is already bust, at {total}.").format(total=total(board)),
            )
        if any(
            placed.card and (index == 0 or board[index - 1].card)
            for index, placed in enumerate(board)
        ):
            yield Problem("board", seat, _("A hand card must come straight after a main card."))
        if self.stood[seat] and not board:
            yield Problem("stood", seat, _("A player cannot have stood on an empty board."))
        if hand_sizes[seat] > self.room_in_hand(seat):
            message = _("A player has four hand cards at most, counting those on their board.")
            yield Problem("hand", seat, message)


FRESH = Position()


def lay(layout: Layout) -> Board:
    """The board that these cards make. A flip here acts on its own board alone."""
    board: Board = ()
    for entry in layout:
        if isinstance(entry, int):
            board = (*board, Placed(entry))
        else:
            board = with_play(board, entry) if board else (Placed(0, entry.card),)
    return board


def parse_main_card(given: object) -> int:
    digits = str(given).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 3) or (
        int(digits) not in MAIN_VALUES
    ):
        raise MalformedError(
            _("{value} is not a main card: those are 1 to 10.").format(value=quoted(given))
        )
    return int(digits)


def parse_layout(entries: Iterable[object]) -> Layout:
    return tuple(_parse_entry(entry) for entry in entries)


def _parse_entry(entry: object) -> int | Move:
    if not isinstance(entry, str) or entry.strip().isdigit():
        return parse_main_card(entry)
    try:
        move = parse_move(entry)
    except MalformedError:
        move = END
    if move.card is None:
        raise MalformedError(
            _("{value} is not a card, so it cannot lie on a board.").format(value=quoted(entry))
        )
    if move not in PLAYS[move.card]:
        options = one_of(PLAYS[move.card])
        raise MalformedError(
            _("On a board, write {card} as {options}.").format(card=move.card, options=options)
        )
    return move


def new_match(
    hands: Pair[Cards],
    rules: Rules = DEFAULT_RULES,
    position: Position = FRESH,
    twists: Twists = NO_TWISTS,
) -> State:
    """The state before the first set begins."""
    if problems := position.problems((len(hands[0]), len(hands[1]))):
        raise MalformedError(
            " ".join(
                _("Seat {seat}: {message}").format(seat=p.seat, message=p.message) for p in problems
            )
        )
    if faults := twists.problems(tuple(main_cards(*position.boards))):
        raise MalformedError(" ".join(faults))
    state = State(rules, hands, position.boards, position.stood, position.sets_won)
    return state._replace(earlier_ties=position.ties, twists=twists)
