"""The tutorial's scripts: the cards, and what to say before each of the player's moves.

The titles and the guidance are translated when they are shown.
"""

from typing import NamedTuple

from django.utils.translation import gettext_noop

from game.engine.cards import CARDS, Card, parse_cards, split_words
from game.engine.deal import Script
from game.engine.position import Position, parse_layout
from game.models import HUMAN_SEAT


class Lesson(NamedTuple):
    slug: str
    title: str
    card: Card | None
    position: Position
    script: Script
    guidance: list[tuple[str, str]]


def _card_lesson(
    slug: str,
    title: str,
    card: str,
    boards: tuple[str, str],
    drawn: int,
    *guidance: tuple[str, str],
) -> Lesson:
    mine, theirs = (parse_layout(split_words(board)) for board in boards)
    script = Script(((CARDS[card],), ()), (1, 0), HUMAN_SEAT, ((drawn,),))
    position = Position((2, 2), (mine, theirs), (False, True))
    return Lesson(slug, title, CARDS[card], position, script, list(guidance))


# After these sets auto-draw ends the low turns, whose guidance is seen only in older matches.
SETS_BY_HAND = 2
FIRST_MATCH = Lesson(
    "first-match",
    gettext_noop("Your first match"),
    None,
    Position(),
    Script(
        (parse_cards("+1 +4 -3 ±2"), parse_cards("+5")),
        (4, 1),
        HUMAN_SEAT,
        ((6, 10, 5, 7, 8), (9, 10, 10, 4, 9), (8, 10, 4, 5, 3, 10), (10, 9, 9, 9)),
    ),
    [
        (
            "end",
            gettext_noop(
                "Get closer to 20 than Garouk, without going over. Each turn deals you a card "
                "from 1 to 10. You have 6, so press End turn."
            ),
        ),
        (
            "end",
            gettext_noop(
                "You have 11, and need more. Your board has nine slots: fill them all without "
                "going over 20, and you win the set at once. End the turn again."
            ),
        ),
        (
            "stand",
            gettext_noop(
                "Garouk has stood on 17, and you have 19. Your +1 would make 20, but you are "
                "already ahead. Keep it, and Stand."
            ),
        ),
        (
            "end",
            gettext_noop(
                "One set to you; three win the match. Your four hand cards are never replaced, so "
                "they must last. End the turn."
            ),
        ),
        (
            "end",
            gettext_noop(
                "Garouk stands on 19. Under each hand card is the total that it would give, and "
                "even 18 is short. You must risk another card: end the turn."
            ),
        ),
        (
            "-3",
            gettext_noop(
                "23! You are not bust until your turn ends. You may play one hand card a turn: "
                "tap the −3."
            ),
        ),
        ("stand", gettext_noop("Back to 20, the best total there is. Stand.")),
        (
            "end",
            gettext_noop("Two sets to you. End the turn."),
        ),
        (
            "end",
            gettext_noop(
                "On 8 there was nothing to decide, so auto-draw ended that turn for you. The menu "
                "can turn it off. Now your +4 would only make 16, so end the turn."
            ),
        ),
        (
            "end",
            gettext_noop(
                "Garouk spent his card to make 20. You have 15, and nothing to lose. End the turn."
            ),
        ),
        (
            "end",
            gettext_noop(
                "25, and no card gets you back. Don't throw one after a lost set: end the turn, "
                "and keep them for the next."
            ),
        ),
        (
            "end",
            gettext_noop("A new set, and you kept three cards while he has none. End the turn."),
        ),
        (
            "±2=+2",
            gettext_noop(
                "A new set, and he stands on 19. Your +1 would only tie, which counts for nobody. "
                "A ± card goes either way: tap it and choose +2."
            ),
        ),
        ("stand", gettext_noop("That is why you kept it. Stand, and take the match.")),
    ],
)
LESSONS = {
    lesson.slug: lesson
    for lesson in (
        FIRST_MATCH,
        _card_lesson(
            "double",
            gettext_noop("The double"),
            "D",
            ("6", "10 9"),
            7,
            (
                "D",
                gettext_noop(
                    "A D repeats the card that you have just drawn. You drew a 7, and have 13. "
                    "Play it."
                ),
            ),
            (
                "stand",
                gettext_noop("A second 7 makes 20. It copies the draw, never the total. Stand."),
            ),
        ),
        _card_lesson(
            "flip-two-and-four",
            gettext_noop("Flipping 2s and 4s"),
            "2&4",
            ("10 4 6", "9 9"),
            7,
            (
                "2&4",
                gettext_noop(
                    "27 looks hopeless. But 2&4 changes the sign of every 2 and 4 on your board. "
                    "Play it."
                ),
            ),
            ("stand", gettext_noop("The 4 became −4: eight points off, for 19. Stand.")),
        ),
        _card_lesson(
            "flip-three-and-six",
            gettext_noop("Flipping 3s and 6s"),
            "3&6",
            ("10 5 -3", "10 9"),
            2,
            (
                "3&6",
                gettext_noop(
                    "A flip works both ways, and on hand cards too. You have 14, with a −3 on "
                    "your board. Play 3&6."
                ),
            ),
            ("stand", gettext_noop("The −3 became +3: six points on, for 20. Stand.")),
        ),
        _card_lesson(
            "tiebreaker",
            gettext_noop("The tiebreaker"),
            "±1T",
            ("10", "10 10"),
            9,
            (
                "±1T=+1",
                gettext_noop("Garouk has 20, so the best that you can do is tie. Play ±1T as +1."),
            ),
            (
                "stand",
                gettext_noop(
                    "20 each, but a tie goes to whoever's last card is the tiebreaker. Stand."
                ),
            ),
        ),
        _card_lesson(
            "one-or-two",
            gettext_noop("One or two"),
            "1±2",
            ("10 8", "10 9"),
            4,
            (
                "1±2=-2",
                gettext_noop(
                    "1±2 is four cards in one: +1, +2, −1 or −2. You have 22. Choose the one that "
                    "makes 20."
                ),
            ),
            ("stand", gettext_noop("It turns anything from 18 to 22 into 20. Stand.")),
        ),
    )
}
