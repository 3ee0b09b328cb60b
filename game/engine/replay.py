"""Playing a record through the rules."""

from collections import Counter
from typing import NamedTuple

from game.engine.board import main_cards
from game.engine.cards import MAIN_COPIES
from game.engine.errors import IllegalMoveError, MalformedError, PazaakError
from game.engine.language import gettext as _
from game.engine.numbers import grouped
from game.engine.play import apply, begin_set, draw
from game.engine.position import new_match
from game.engine.record import Record, SetRecord, parse_record
from game.engine.state import Phase, State, Step

MAX_STEPS_SHOWN = 2000


class IllegalRecordError(PazaakError):
    """An illegal move in a record, with its place counted from 1."""

    def __init__(self, cause: IllegalMoveError, set_number: int, move_number: int) -> None:
        super().__init__(
            _("Set {set_number}, move {move_number}: {cause}").format(
                set_number=set_number, move_number=move_number, cause=cause
            )
        )
        self.set_number, self.move_number = set_number, move_number


class Replay(NamedTuple):
    record: Record
    steps: tuple[Step, ...]
    state: State

    @property
    def winner(self) -> int | None:
        resigned = self.record.resigned
        return self.state.winner if resigned is None else 1 - resigned


def replay(record: Record) -> Replay:
    state = new_match(record.hands, record.rules, record.position, record.twists)
    steps: list[Step] = []
    for number, played in enumerate(record.sets, 1):
        if state.phase is Phase.OVER:
            raise MalformedError(
                _("Set {number} follows the set that won the match.").format(number=number)
            )
        if state.phase is not Phase.BETWEEN_SETS:
            raise MalformedError(
                _("Set {number} is unfinished, and only the last set may be.").format(
                    number=number - 1
                )
            )
        steps += _replay_set(state, played, number)
        state = steps[-1].state
    if record.resigned is not None and state.phase is Phase.OVER:
        raise MalformedError(_("The match was played to its end, so nobody can have resigned."))
    return Replay(record, tuple(steps), state)


def finished_replay(given: object) -> Replay:
    """For a viewer or a review, which need a whole match of a sensible length."""
    match = replay(parse_record(given))
    if match.winner is None or not match.steps:
        raise MalformedError(_("The match is unfinished, or no card was dealt in it."))
    if len(match.steps) > MAX_STEPS_SHOWN:
        raise MalformedError(
            _("The match has more than {limit} draws and moves.").format(
                limit=grouped(MAX_STEPS_SHOWN)
            )
        )
    return match


def _replay_set(state: State, played: SetRecord, number: int) -> list[Step]:
    steps = [begin_set(state, played.starter)]
    for value, count in Counter([*main_cards(*steps[0].state.boards), *played.draws]).items():
        if count > MAIN_COPIES:
            raise MalformedError(
                _("Set {number} has {count} {value}s; the main deck holds four.").format(
                    number=number, count=count, value=value
                )
            )
    if faults := state.twists.problems(played.draws):
        raise MalformedError(_("Set {number}: {cause}").format(number=number, cause=faults[0]))
    draws = iter(played.draws)

    def deal_if_due() -> None:
        if steps[-1].state.phase is Phase.DRAW:
            if (value := next(draws, None)) is None:
                raise MalformedError(
                    _("Set {number} lists fewer draws than were dealt.").format(number=number)
                )
            steps.append(draw(steps[-1].state, value))

    deal_if_due()
    for move_number, move in enumerate(played.moves, 1):
        try:
            steps.append(apply(steps[-1].state, move))
        except IllegalMoveError as cause:
            raise IllegalRecordError(cause, number, move_number) from cause
        deal_if_due()
    return steps
