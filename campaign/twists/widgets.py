"""The twists' part of an editor."""

from typing import Any

from game.engine.cards import MAIN_VALUES
from game.engine.twists import MOST_MISSING
from game.widgets.pickers import CardPicker, Offer

TWIST_WIDGETS = {
    "missing": CardPicker(
        [Offer(str(value), value, copies=1) for value in MAIN_VALUES], MOST_MISSING
    ),
    "barred": CardPicker(),
}
TWIST_ROWS: list[Any] = [
    ("player_hand_open", "opponent_hand_open"),
    ("player_opening", "opponent_opening"),
    "missing",
    "barred",
]
