"""Which of the tunes in `static/js/sound.js` goes with a step."""

from game.engine.board import was_rescued
from game.engine.rules import TARGET
from game.engine.state import Drew, SetBegan, Step


def sound_of(step: Step, viewer: int | None) -> str:
    event, state, result = step
    if result:
        lost = viewer is not None and result.winner == 1 - viewer
        return "tie" if result.winner is None else "set-lost" if lost else "set-won"
    if isinstance(event, SetBegan):
        return "shuffle"
    total, is_own = state.totals[event.seat], event.seat == viewer
    if isinstance(event, Drew):
        return "over" if total > TARGET else "twenty" if total == TARGET and is_own else "draw"
    if event.move.card is None:
        return "stand" if event.move.stands else ""
    if is_own and was_rescued(state.boards[event.seat]):
        return "rescue"
    return "twenty" if total == TARGET and is_own else "flip" if event.move.card.flips else "play"
