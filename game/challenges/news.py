"""What a challenge puts in its players' inboxes."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts import notices
from accounts.models import Notice
from game.challenges.models import Offer
from game.features import NoticeText
from game.modes import Action
from game.widgets.house_rules import departures

CHALLENGE, ACCEPTED, DECLINED = "challenge", "challenge accepted", "challenge declined"
ANSWER_CALLS_FOR = timedelta(minutes=5)


def tell(player_id: int, offer: Offer, kind: str) -> None:
    """An accepted challenge is about its table, so that going there answers it."""
    until = offer.expires_at if kind == CHALLENGE else timezone.now() + ANSWER_CALLS_FOR
    assert until
    notices.post(
        player_id,
        offer.table.code if offer.table else offer.code,
        kind,
        offer.sender_id if kind == CHALLENGE else offer.receiver_id,
        calls_until=until,
        terms=offer.terms,
        is_ranked=offer.can_be_ranked,
        until=until.isoformat(),
    )


def _text(notice: Notice, sentence: str, *actions: Action) -> NoticeText:
    terms = Offer(**notice.facts["terms"])
    kind = _("Ranked") if notice.facts["is_ranked"] else _("Friendly")
    detail = " · ".join((kind, *terms.tags, *departures(terms.rules)))
    return NoticeText(sentence.format(name=notice.other or _("A former player")), actions, detail)


def _is_fresh(notice: Notice) -> bool:
    return datetime.fromisoformat(notice.facts["until"]) > timezone.now()


def _way_to_ask_again(notice: Notice) -> Action:
    if notice.other and notice.other.profile_url:
        address = reverse("challenge", args=[notice.other.username])
        return Action(pgettext("verb", "Challenge"), address)
    return Action(_("Lobby"), reverse("lobby"))


def _challenge(notice: Notice) -> NoticeText:
    if not _is_fresh(notice):
        return _text(notice, _("A challenge from {name} has expired."), _way_to_ask_again(notice))
    answers = {"accept": _("Accept"), "decline": _("Decline"), "block": _("Block")}
    actions = [
        Action(label, reverse(f"{answer}_challenge", args=[notice.subject]), posts=True)
        for answer, label in answers.items()
    ]
    return _text(notice, _("{name} challenges you."), *actions)


def _accepted(notice: Notice) -> NoticeText:
    table = Action(_("Go to the table"), reverse("live_table", args=[notice.subject]))
    way_on = table if _is_fresh(notice) else _way_to_ask_again(notice)
    return _text(notice, _("{name} accepted your challenge."), way_on)


def _declined(notice: Notice) -> NoticeText:
    lobby = Action(_("Lobby"), reverse("lobby"))
    return _text(notice, _("{name} declined your challenge."), lobby)


KINDS: dict[str, Callable[[Notice], NoticeText]] = {
    CHALLENGE: _challenge,
    ACCEPTED: _accepted,
    DECLINED: _declined,
}
