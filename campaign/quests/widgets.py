"""What the quest editor offers for boards and draws."""

from game.engine.cards import MAIN_VALUES
from game.engine.moves import PLAYS
from game.widgets.pickers import Offer

MAIN_CARDS = [Offer(str(value), value) for value in MAIN_VALUES]
BOARD_CARDS = [*MAIN_CARDS, *(Offer(str(play), play) for plays in PLAYS.values() for play in plays)]
DRAW_CARDS = [*MAIN_CARDS, Offer("/", None, "Next set")]
