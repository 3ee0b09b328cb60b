from django.utils.translation import gettext as _

from accounts.models import Player
from game import matches
from game.dares.models import Dare, DareEntry
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Ending, Match
from game.modes import mode_of
from game.review.analysis import accuracy_alone

MODE = "dare"


def can_be_sent(match: Match) -> bool:
    return match.ending == Ending.PLAYED and mode_of(match).shares_its_deal(match)


def make(match: Match) -> Dare:
    if not can_be_sent(match):
        raise RefusedError(_("Only a practice match or a quest that was played out can be sent."))
    accuracy = accuracy_alone(match.game.steps, HUMAN_SEAT)
    return Dare.objects.get_or_create(match=match, defaults={"accuracy": accuracy})[0]


def entry_of(player: Player | None, dare: Dare) -> DareEntry | None:
    return DareEntry.objects.filter(dare=dare, player=player).first() if player else None


def take(player: Player, dare: Dare) -> Match:
    """Each friend has one try. Asked again, it gives that match."""
    sent = dare.match
    if sent.player0_id == player.pk:
        raise RefusedError(_("This is your own deal. Send the link to a friend."))
    assert sent.opponent
    terms = matches.Terms(
        MODE,
        (player, sent.opponent),
        sent.game.deal,
        allows_auto_stand=sent.allows_auto_stand,
        allows_auto_draw=sent.allows_auto_draw,
    )

    def the_earlier_try(match: Match) -> Match | None:
        return entry.match if (entry := entry_of(player, dare)) else None

    def enter(match: Match) -> None:
        DareEntry.objects.create(dare=dare, player=player, match=match)

    return matches.start(terms, unless=the_earlier_try, on_stored=enter)
