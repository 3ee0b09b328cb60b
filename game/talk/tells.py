"""What a player can be told about an opponent's weakness, and how to use it."""

from django.utils.translation import gettext, gettext_noop

from game.bots.players import bot_named
from game.bots.skill import MASTER_SKILL
from game.models import Computer

# From this skill on, a habit shows only where it costs little.
SUBTLE_FROM = 70
# For a weaker player, and for a stronger one.
TELLS = {
    "cautious": (
        gettext_noop("Likes to stand on 15 or 16, so you can often win a set and keep your cards."),
        gettext_noop("Stands a little early when the choice is close, so 18 or 19 may well do."),
    ),
    "reckless": (
        gettext_noop("Often draws on 17 or 18. Stand on a fair total, and let them go bust."),
        gettext_noop("Takes one more card when the choice is close. Stand, and let them risk it."),
    ),
    "miserly": (
        gettext_noop(
            "Would often sooner lose a set than spend a card, so take the early sets cheaply."
        ),
        gettext_noop("Is slow to spend cards, and so is weakest early and strongest at the end."),
    ),
    "erratic": (
        gettext_noop(
            "Is timid in one set, wild in the next and stingy in the third. Watch which it is."
        ),
        gettext_noop("Leans a different way in each set, and seldom far."),
    ),
}
BY_THE_BOOK = gettext_noop(
    "Plays by the old book: likes to stand from 18, and never thinks of the next set."
)
FLAWLESS = gettext_noop("Nobody has found a weakness.")


def tell_of(computer: Computer) -> str:
    bot = bot_named(computer.bot)
    if bot.skill is None:
        return gettext(BY_THE_BOOK)
    if bot.skill == MASTER_SKILL:
        return gettext(FLAWLESS)
    return gettext(TELLS[bot.temperament][bot.skill >= SUBTLE_FROM])
