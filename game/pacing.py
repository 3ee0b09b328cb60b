"""How long the table rests on each step: briefly where nothing was decided."""

from collections.abc import Sequence

from game.engine.moves import END
from game.engine.state import Drew, Moved, SetBegan, Step

# Milliseconds at normal speed.
READ_RESULT, READ_LAST_RESULT, READ_CARD, READ_MOVE, BRISK, GLANCE = 1500, 1200, 650, 450, 200, 120
# Up to this total everyone draws again, so doing so is no news.
ROUTINE_TOTAL = 14


def pause_after(steps: Sequence[Step], index: int, viewer: int | None) -> int:
    """For a step that is followed at once by another, or by the match's result."""
    event, state, result = steps[index]
    if result:
        return READ_RESULT if state.winner is None else READ_LAST_RESULT
    if isinstance(event, SetBegan):
        return GLANCE
    if isinstance(event, Drew):
        is_routine = state.totals[event.seat] <= ROUTINE_TOTAL and is_turn_ended(steps, index)
        return BRISK if is_routine else READ_MOVE
    if event.move.card:
        return READ_MOVE if event.seat == viewer else READ_CARD
    if event.move.stands:
        return GLANCE if event.seat == viewer else READ_MOVE
    return 0


def is_passing(step: Step) -> bool:
    """A plain End turn has no pause, so it is told but never painted."""
    return isinstance(step.event, Moved) and step.event.move == END and step.result is None


def is_turn_ended(steps: Sequence[Step], index: int) -> bool:
    """Whether the step after this one is a plain End turn."""
    return any(step.event == Moved(step.event.seat, END) for step in steps[index + 1 : index + 2])
