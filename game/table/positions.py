"""The position at the start of each turn of a replay, written for a form to send."""

import json
from collections.abc import Sequence
from itertools import product, takewhile

from game.engine.board import Board
from game.engine.cards import write_cards
from game.engine.moves import PLAYS, Move
from game.engine.notation import write_board
from game.engine.position import Layout, Position, lay
from game.engine.state import Drew, SetBegan, Step


def _layout(board: Board) -> Layout | None:
    """None for a board that the other player has flipped, which no layout can make."""
    ways: list[Sequence[int | Move]] = [
        PLAYS[placed.card] if placed.card else [abs(placed.value)] for placed in board
    ]
    return next((layout for layout in product(*ways) if lay(layout) == board), None)


def turn_positions(steps: Sequence[Step], seat: int, opponent: str) -> dict[int, str]:
    """By the step that draws the turn's card. `seat` is "the player", and the other `opponent`."""
    found = {}
    for index, step in enumerate(steps):
        if not isinstance(step.event, Drew):
            continue
        state = steps[index - 1].state
        first, second = map(_layout, state.boards)
        if first is None or second is None:
            continue
        position = Position(state.sets_won, (first, second), state.stood)
        if position.problems((0, 0), step.event.seat):
            continue
        rest = takewhile(lambda each: not isinstance(each.event, SetBegan), steps[index:])
        fields: dict[str, object] = {
            "opponent": opponent,
            "first_turn": "player" if step.event.seat == seat else "opponent",
            "draws": " ".join(str(s.event.value) for s in rest if isinstance(s.event, Drew)),
            "missing": " ".join(map(str, state.twists.missing)),
            **state.rules._asdict(),
        }
        for side, at in (("player", seat), ("opponent", 1 - seat)):
            fields |= {
                f"{side}_sets": state.sets_won[at],
                f"{side}_board": write_board(position.layouts[at]),
                f"{side}_stood": state.stood[at],
                f"{side}_hand": write_cards(state.hands[at]),
                f"{side}_hand_open": state.twists.open_hands[at],
                f"{side}_opening": state.twists.opening[at],
            }
        found[index] = json.dumps({k: v for k, v in fields.items() if v}, separators=(",", ":"))
    return found
