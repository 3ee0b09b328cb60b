from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.numbers import grouped
from game.models import HUMAN_SEAT, Match
from game.modes import Mode


class WageredMode(Mode):
    """A mode whose matches are played for a stake."""

    def quit_cost(self, match: Match) -> str:
        return ngettext(
            "You will lose your stake of {count} credit.",
            "You will lose your stake of {count} credits.",
            match.stake,
        ).format(count=grouped(match.stake))

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return ((_("Stake"), grouped(match.stake)),)

    def money_line(self, match: Match) -> str:
        if match.winner == HUMAN_SEAT:
            return ngettext(
                "You win {count} credit.", "You win {count} credits.", match.stake
            ).format(count=grouped(match.stake))
        return ngettext(
            "You lose {count} credit.", "You lose {count} credits.", match.stake
        ).format(count=grouped(match.stake))
