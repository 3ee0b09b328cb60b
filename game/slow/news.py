"""What a slow match puts in its players' inboxes."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import notices
from accounts.models import Notice
from game.features import NoticeText
from game.models import Ending, Match
from game.modes import Action

STARTED, TURN, REMINDER, RESULT = "slow started", "slow turn", "slow reminder", "slow result"
SHOWN_IN_MINUTES = 100


def tell(match: Match, seat: int, kind: str) -> None:
    ids, sets = match.player_ids, match.game.state.sets_won
    if (player_id := ids[seat]) is None:
        return
    has_won = match.winner == seat
    notices.post(
        player_id,
        match.code,
        kind,
        ids[1 - seat],
        calls_until=match.deadline if kind == REMINDER else None,
        is_seen=match.ending == Ending.RESIGNED and not has_won,
        version=match.version,
        sets=[sets[seat], sets[1 - seat]],
        ending=str(match.ending),
        has_won=has_won,
    )


def time_left(deadline: datetime) -> str:
    minutes = max((deadline - timezone.now()) // timedelta(minutes=1), 0)
    if minutes < SHOWN_IN_MINUTES:
        return ngettext("{count} minute left", "{count} minutes left", minutes).format(
            count=minutes
        )
    hours = round(minutes / 60)
    return ngettext("{count} hour left", "{count} hours left", hours).format(count=hours)


def _text(notice: Notice, sentence: str, label: str, detail: str = "") -> NoticeText:
    own, theirs = notice.facts["sets"]
    score = _("Sets: {own}–{theirs}").format(own=own, theirs=theirs)
    return NoticeText(
        sentence.format(name=notice.other or _("A former player")),
        (Action(label, reverse("match", args=[notice.subject])),),
        " · ".join(filter(None, (detail, score))),
    )


def _started(notice: Notice) -> NoticeText:
    return _text(notice, _("Your slow match against {name} has begun."), _("Look"))


def _turn(notice: Notice) -> NoticeText:
    return _text(notice, _("It is your turn against {name}."), _("Play"))


def _reminder(notice: Notice) -> NoticeText:
    warning = _("Move soon, or you lose the match.")
    return _text(notice, _("Your time against {name} is running out."), _("Play"), warning)


def _result(notice: Notice) -> NoticeText:
    lost, won = {
        Ending.PLAYED: (_("You lost to {name}."), _("You beat {name}.")),
        Ending.TIMED_OUT: (
            _("You ran out of time against {name}."),
            _("{name} ran out of time, so you win."),
        ),
    }.get(
        notice.facts["ending"],
        (_("You quit your match against {name}."), _("{name} quit the match, so you win.")),
    )
    return _text(notice, won if notice.facts["has_won"] else lost, _("Result"))


KINDS: dict[str, Callable[[Notice], NoticeText]] = {
    STARTED: _started,
    TURN: _turn,
    REMINDER: _reminder,
    RESULT: _result,
}
