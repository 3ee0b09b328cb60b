"""The computer players that practice offers."""

from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from game.models import Computer
from game.practice.lines import LINES
from game.talk.characters import as_shown, character


class PracticeOpponent(NamedTuple):
    computer: Computer
    manner: str

    @property
    def shown(self) -> "PracticeOpponent":
        """In the reader's language."""
        return PracticeOpponent(as_shown(self.computer), gettext(self.manner))


OPPONENTS = {
    "beginner": PracticeOpponent(
        character(
            "beginner",
            Computer(
                gettext_noop("Beginner"),
                "beginner",
                "farmhand",
                gettext_noop("I learned this on the shuttle. Is twenty the good one?"),
                gettext_noop("I won? I won! Is it always this easy?"),
                gettext_noop("I should have kept that card, shouldn't I?"),
                room="dantooine",
                lines=LINES["beginner"],
            ),
        ),
        gettext_noop("Plays by habit, and a new one each set."),
    ),
    "amateur": PracticeOpponent(
        character(
            "amateur",
            Computer(
                gettext_noop("Amateur"),
                "amateur",
                "spacer",
                gettext_noop("Two hours until they've refuelled her. Deal."),
                gettext_noop("That pays for the docking fee."),
                gettext_noop("I fly better than I count."),
                room="taris",
                lines=LINES["amateur"],
            ),
        ),
        gettext_noop("Knows the game, but often slips."),
    ),
    "regular": PracticeOpponent(
        character(
            "regular",
            Computer(
                gettext_noop("Regular"),
                "regular",
                "smuggler",
                gettext_noop("This is my chair, and that one is the loser's."),
                gettext_noop("Told you about the chair."),
                gettext_noop("Keep the chair. It wobbles anyway."),
                room="tatooine",
                lines=LINES["regular"],
            ),
        ),
        gettext_noop("Solid, with a lapse now and then."),
    ),
    "expert": PracticeOpponent(
        character(
            "expert",
            Computer(
                gettext_noop("Expert"),
                "expert",
                "shark",
                gettext_noop("A friendly game? How refreshing."),
                gettext_noop("No charge for the lesson. This time."),
                gettext_noop("Interesting. I shall remember your face."),
                room="nar-shaddaa",
                lines=LINES["expert"],
            ),
        ),
        gettext_noop("Counts cards, and seldom errs."),
    ),
    "master": PracticeOpponent(
        character(
            "master",
            Computer(
                gettext_noop("Master"),
                "master",
                "master",
                gettext_noop("I see only what you see. I simply look longer."),
                gettext_noop("The cards fell, and I was ready."),
                gettext_noop("Well played. Even the best line loses often."),
                room="onderon",
                lines=LINES["master"],
            ),
        ),
        gettext_noop("Always makes the best move that it can find."),
    ),
    "classic": PracticeOpponent(
        character(
            "classic",
            Computer(
                gettext_noop("Classic"),
                "classic",
                "dealer-droid",
                gettext_noop("Shuffle complete. I play it by the old book."),
                gettext_noop("The old book holds up."),
                gettext_noop("Noted. The old book may need a new page."),
                room="cantina",
                lines=LINES["classic"],
            ),
        ),
        gettext_noop("Plays as the opponents in the games do."),
    ),
}
DEFAULT_OPPONENT = "amateur"
