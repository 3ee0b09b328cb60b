"""The manual's strategy guide. A test holds each claim to the evaluator, in every case listed."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.engine.cards import parse_cards
from game.engine.deal import Deal, Script
from game.engine.game import Game
from game.engine.position import Position

THEIR_CARDS = parse_cards("+3 -2 ±4 -5")


class Case(NamedTuple):
    """The last card of `board` has just been drawn."""

    best: str
    board: tuple[int, ...]
    theirs: tuple[int, ...]
    hand: str = ""
    their_cards: int = 0
    they_stood: bool = False
    sets: tuple[int, int] = (0, 0)

    @property
    def game(self) -> Game:
        hands = (parse_cards(self.hand), THEIR_CARDS[: self.their_cards])
        position = Position(self.sets, (self.board[:-1], self.theirs), (False, self.they_stood))
        script = Script(hands, (len(hands[0]), len(hands[1])), 0, (self.board[-1:],))
        return Game.start(Deal("guide", ((), ()), position=position, script=script))


class Advice(NamedTuple):
    """`example` is the position to try, and `cases` are the rest of what the text claims."""

    title: StrOrPromise
    text: StrOrPromise
    example: Case
    cases: list[Case]


def _on(total: int) -> tuple[int, ...]:
    return (total,) if total <= 10 else (10, total - 10) if total <= 20 else (10, 7, total - 17)


_STILL_DRAWING = [_on(total) for total in range(2, 16)]
ADVICE = [
    Advice(
        _("Draw on 14, and stand on 17."),
        _(
            "That is the rule when nobody has a card left, and they are still drawing on 15 or "
            "less. On 15 and 16, the two are within 6 points of winning chance."
        ),
        Case("stand", (9, 8), (7, 5)),
        [
            Case(best, _on(total), theirs)
            for best, total in (("end", 13), ("end", 14), ("stand", 17), ("stand", 18))
            for theirs in _STILL_DRAWING
        ],
    ),
    Advice(
        _("Minus cards let you go further."),
        _(
            "They catch most of the draws that would bust you. With a \N{MINUS SIGN}3 and a "
            "\N{MINUS SIGN}5 in hand, draw on 15 and 16 while the set is open."
        ),
        Case("end", (9, 7), (8, 4), "-3 -5", 2),
        [Case("end", _on(n), theirs, "-3 -5", 2) for n in (15, 16) for theirs in _STILL_DRAWING],
    ),
    Advice(
        _("A tie is often the best on offer."),
        _(
            "Say that they have stood, you are level, and nobody has a card. On 14 or less, draw. "
            "From 16 up, stand and play the set again."
        ),
        Case("stand", (8, 9), (10, 7), they_stood=True),
        [
            Case("end" if n < 15 else "stand", _on(n), _on(n), they_stood=True)
            for n in (11, 12, 13, 14, 16, 17, 18, 19, 20)
        ],
    ),
    Advice(
        _("Do not pay a card for one point."),
        _(
            "In the first set, while they are on 10 or less, 19 is enough. A ±1 will do more for "
            "you later than it does by making 20 now."
        ),
        Case("stand", (10, 9), (6,), "±1 +4", 2),
        [Case("stand", _on(19), _on(n), "±1 +4", held) for n in range(2, 11) for held in (1, 2, 3)],
    ),
    Advice(
        _("In the last set, there is no later."),
        _(
            "At two sets all, a card that you keep is of use only after a tie. If they are still "
            "drawing and you can make 20, do."
        ),
        Case("+1", (10, 9), (6,), "+1", 1, sets=(2, 2)),
        [
            Case(f"+{20 - n}", _on(n), theirs, f"+{20 - n}", 1, sets=(2, 2))
            for n in range(14, 20)
            for theirs in _STILL_DRAWING
        ],
    ),
    Advice(
        _("Let a lost set go."),
        _(
            "You are over 20, and they stand on 19 or 20. A card that only brings you back to 17 "
            "is most likely wasted, so keep it, unless this set would lose you the match."
        ),
        Case("end", (9, 7, 7), (10, 10), "-6", 1, they_stood=True),
        [
            Case("-6" if lost == 2 else "end", _on(23), _on(n), "-6", 1, True, (won, lost))
            for n in (19, 20)
            for won in range(3)
            for lost in range(3)
        ],
    ),
    Advice(
        _("Play the plain card first."),
        _(
            "When a plain card and a ± card would win the set alike, keep the ± card. It fits more "
            "of what is to come."
        ),
        Case("+3", (9, 8), (10, 9), "+3 ±3", 2, they_stood=True),
        [
            Case(f"{by:+d}", _on(20 - by), _on(19), f"{by:+d} ±{abs(by)}", 2, they_stood=True)
            for by in (-5, -4, -3, -2, 2, 3, 4, 5)
        ],
    ),
    Advice(
        _("Count your slots."),
        _(
            "With eight cards down, any card that leaves you on 20 or less wins the set at once, "
            "even against a 20."
        ),
        Case("-4", (1, 2, 3, 1, 2, 4, 3, 2), (10, 10), "-4", 2, they_stood=True),
        [
            Case(card, (1, 2, 3, 1, 2, 4, 3, 2), _on(20), card, 2, they_stood=True)
            for card in ("+1", "+2", "-1", "-6", "2&4")
        ],
    ),
]
