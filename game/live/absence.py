"""The one result of a live match that its player does not see: losing it by being away."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Notice
from game.features import NoticeText
from game.models import Ending, Match
from game.modes import Action

LOST_WHILE_AWAY = "lost while away"


def tell_the_loser(match: Match) -> None:
    if match.ending != Ending.LEFT or match.winner is None:
        return
    if loser := match.player_ids[1 - match.winner]:
        notices.post(loser, match.code, LOST_WHILE_AWAY, match.player_ids[match.winner])


def note_seen(match: Match, seat: int | None) -> None:
    if match.ending == Ending.LEFT and seat is not None:
        notices.mark_seen(notices.about(match.player_ids[seat], match.code))


def in_words(notice: Notice) -> NoticeText:
    sentence = _("You were away from the table for too long, and lost to {name}.")
    result = Action(_("Result"), reverse("match", args=[notice.subject]))
    return NoticeText(sentence.format(name=notice.other or _("A former player")), (result,))
