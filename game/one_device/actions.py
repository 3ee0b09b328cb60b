from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.rate_limits import count_against
from game import matches
from game.engine.deal import Deal
from game.errors import RefusedError
from game.models import Match

MODE = "one device"


def under_way(player: Player | None) -> Match | None:
    return next(iter(matches.under_way(player, MODE)), None)


def start(player: Player, names: tuple[str, str], deal: Deal, given_up: str = "") -> Match:
    """A player has one such match at a time, and loses it only by giving its code."""
    count_against("new tables", player.pk)

    def unless_one_would_be_lost(new: Match) -> Match | None:
        if (old := under_way(player)) is None:
            return None
        if old.code == given_up:
            matches.resign(old, 0)
            return None
        if old.version == 0 and old.names == names and matches.is_dealt_alike(old, new):
            return old  # a second press
        raise RefusedError(_("Another match is under way on one device. Finish it or give it up."))

    terms = matches.Terms(MODE, (player, player), deal, seat_names=names)
    return matches.start(terms, unless=unless_one_would_be_lost)
