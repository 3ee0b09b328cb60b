"""How a seed decides hands, starters and shuffles. docs/record.md states the algorithm."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.engine.board import main_cards
from game.engine.cards import HAND_SIZE, MAIN_COPIES, MAIN_VALUES, Cards, write_cards
from game.engine.language import gettext as _
from game.engine.language import ngettext
from game.engine.position import FRESH, Position
from game.engine.rules import DEFAULT_RULES, SEATS, Rules
from game.engine.state import Pair
from game.engine.twists import NO_TWISTS, Twists

T = TypeVar("T")


class Script(NamedTuple):
    """What a quest fixes in place of chance. `draws` has an entry for each scripted set."""

    hands: Pair[Cards | None] = (None, None)
    hand_sizes: Pair[int] = (HAND_SIZE, HAND_SIZE)
    mover: int | None = None
    draws: tuple[tuple[int, ...], ...] = ()


UNSCRIPTED = Script()


class Deal(NamedTuple):
    """Everything about a match that the players do not choose during it."""

    seed: str
    decks: Pair[Cards]
    rules: Rules = DEFAULT_RULES
    position: Position = FRESH
    script: Script = UNSCRIPTED
    twists: Twists = NO_TWISTS
    # What was asked of seat 0's deck. These change no card that is dealt, so the hash omits them.
    barred: Cards = ()
    is_borrowed: bool = False

    @property
    def hands(self) -> Pair[Cards]:
        return self._hand(0), self._hand(1)

    def _hand(self, seat: int) -> Cards:
        if (fixed := self.script.hands[seat]) is not None:
            return fixed
        return _shuffled(self.decks[seat], f"{self.seed}/hand/{seat}")[
            : self.script.hand_sizes[seat]
        ]

    def starter(self, set_index: int) -> int:
        if set_index and self.rules.starter != "random":
            turns = set_index if self.rules.starter == "alternate" else 0
            return (self.starter(0) + turns) % 2
        if set_index == 0 and self.script.mover is not None:
            return self.script.mover
        return _digest(f"{self.seed}/starter/{set_index + 1}")[0] % 2

    def laid_out(self, set_index: int) -> list[int]:
        """The main cards that are on the boards before the set's first draw."""
        if set_index == 0 and any(self.position.layouts):
            return main_cards(*self.position.boards)
        return [value for value in self.twists.opening if value]

    def main_deck(self, set_index: int) -> tuple[int, ...]:
        """The set's main cards, in the order that they come."""
        scripted = self.script.draws[set_index] if set_index < len(self.script.draws) else ()
        taken = (*self.laid_out(set_index), *scripted, *self.twists.missing * MAIN_COPIES)
        return scripted + _main_deck(self.seed, set_index, taken)

    @property
    def scripted(self) -> list[str]:
        """In words, what was not left to chance."""
        script = self.script
        parts = [] if self.position == FRESH else [_("the starting position")]
        fixed = [seat for seat in SEATS if script.hands[seat] is not None]
        parts += [_("the hand of seat {seat}").format(seat=seat) for seat in fixed]
        if script.mover is not None:
            parts.append(_("the first starter"))
        for number, draws in enumerate(script.draws, 1):
            if count := len(draws):
                words = ngettext(
                    "the first {count} draws of set {number}",
                    "the first {count} draws of set {number}",
                    count,
                )
                parts.append(words.format(count=count, number=number))
        return parts

    @property
    def commitment(self) -> str:
        """A hash that can be shown from the first card, and checked once the seed is known."""
        lines = [self.seed, *map(write_cards, self.decks), " ".join(self.rules)]
        if (self.position, self.script) != (FRESH, UNSCRIPTED):
            position, script = self.position, self.script
            for seat in SEATS:
                hand = script.hands[seat]
                lines += [
                    f"{position.sets_won[seat]} {int(position.stood[seat])}",
                    _spaced(position.layouts[seat]),
                    str(script.hand_sizes[seat]) if hand is None else write_cards(hand),
                ]
            lines += ["" if script.mover is None else str(script.mover)]
            lines += map(_spaced, script.draws)
        if (twists := self.twists) != NO_TWISTS:
            lines.append(f"open {_spaced(map(int, twists.open_hands))}")
            lines += [f"opening {_spaced(twists.opening)}", _spaced(("missing", *twists.missing))]
        return _digest("\n".join(lines)).hex()


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def _shuffled(items: Sequence[T], label: str) -> tuple[T, ...]:
    places = sorted(range(len(items)), key=lambda place: _digest(f"{label}/{place}"))
    return tuple(items[place] for place in places)


@lru_cache(maxsize=4096)
def _main_deck(seed: str, set_index: int, taken: tuple[int, ...]) -> tuple[int, ...]:
    gone = Counter(taken)
    cards = [value for value in MAIN_VALUES for _ in range(MAIN_COPIES - gone[value])]
    return _shuffled(cards, f"{seed}/main/{set_index + 1}")
