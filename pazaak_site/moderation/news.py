"""What moderation puts in inboxes. A player is told what was done and why, but not by whom."""

from collections.abc import Callable
from datetime import datetime

from django.template.defaultfilters import date
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Notice
from game.features import NoticeText
from game.modes import Action
from pazaak_site.moderation import reports, sanctions
from pazaak_site.moderation.sanctions import Kind


def in_words(kind: str, until: datetime | None, name: str = "") -> str:
    words: dict[str, str] = {
        Kind.RENAME: _(
            "A moderator changed your name to {name}. The old one no longer signs you in."
        ),
        Kind.MUTE: _("A moderator has muted you until {time}."),
        Kind.SUSPEND: _("A moderator has suspended you until {time}."),
        Kind.BAN: _("A moderator has banned you from this site."),
        Kind.OFF_BOARDS: _("A moderator has taken your results off the leaderboards."),
    }
    when = _("{day}, {time} UTC").format(day=date(until, _("j M Y")), time=date(until, "H:i"))
    return words[kind].format(name=name, time=when)


def _imposed(notice: Notice) -> NoticeText:
    facts = notice.facts
    until = datetime.fromisoformat(facts["until"]) if facts["until"] else None
    way_on = Action(_("Profile"), reverse("profile"))
    if facts["act"] == Kind.RENAME:
        way_on = Action(_("Change name"), reverse("change_name"))
    why = _("The reason: {reason}").format(reason=facts["reason"])
    return NoticeText(in_words(facts["act"], until, facts["name"]), (way_on,), why)


def _lifted(notice: Notice) -> NoticeText:
    words: dict[str, str] = {
        Kind.RENAME: _("A moderator has taken back the change of your name."),
        Kind.MUTE: _("A moderator has taken back a mute."),
        Kind.SUSPEND: _("A suspension of yours has ended."),
        Kind.BAN: _("A moderator has taken back a ban."),
        Kind.OFF_BOARDS: _("A moderator has taken back a removal from the leaderboards."),
    }
    return NoticeText(words[notice.facts["act"]], (Action(_("Profile"), reverse("profile")),))


def _reported(notice: Notice) -> NoticeText:
    return NoticeText(_("A player has been reported."), (Action(_("Look"), reverse("moderation")),))


KINDS: dict[str, Callable[[Notice], NoticeText]] = {
    sanctions.IMPOSED: _imposed,
    sanctions.LIFTED: _lifted,
    reports.REPORTED: _reported,
}
