"""Changes to the game that last a whole match, beyond the house rules."""

from typing import NamedTuple

from game.engine.board import Board, Placed
from game.engine.cards import MAIN_VALUES
from game.engine.language import gettext as _

# Seventeen cards may be dealt in one set, so the main deck keeps at least five of its values.
MOST_MISSING = 5


class Twists(NamedTuple):
    """`opening` is the main card that lies on a seat's board as each set begins, or 0 for none.

    It is taken from the main deck. `missing` values are not in the main deck at all.
    """

    open_hands: tuple[bool, bool] = (False, False)
    opening: tuple[int, int] = (0, 0)
    missing: tuple[int, ...] = ()

    @property
    def opening_boards(self) -> tuple[Board, Board]:
        first, second = ((Placed(value),) if value else () for value in self.opening)
        return first, second

    @property
    def values(self) -> tuple[int, ...]:
        """Those that the main deck has."""
        return tuple(value for value in MAIN_VALUES if value not in self.missing)

    def from_the_other_seat(self) -> "Twists":
        (a, b), (first, second) = self.open_hands, self.opening
        return Twists((b, a), (second, first), self.missing)

    def problems(self, laid: tuple[int, ...] = ()) -> list[str]:
        """`laid` are other main cards that the match needs, such as those of a position."""
        if len(self.missing) > MOST_MISSING:
            return [_("At most five values can be missing from the main deck.")]
        return [
            _("A {value} is needed, but the main deck has none.").format(value=value)
            for value in self.missing
            if value in (*self.opening, *laid)
        ]


NO_TWISTS = Twists()
