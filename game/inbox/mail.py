"""The inbox by mail: what a member has not seen, gathered into one message."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language, ngettext

from accounts.models import Notice, Player
from game.inbox.lines import Line
from game.inbox.models import MailSubscription

# Time for a member who is on the site to see it there, and for more news to join it.
UNSEEN_FOR = timedelta(minutes=10)
AT_MOST_EVERY = timedelta(hours=1)


def confirmed_address(player: Player) -> str:
    confirmed = EmailAddress.objects.filter(user=player.pk, verified=True).order_by("-primary")
    return str(confirmed.values_list("email", flat=True).first() or "")


def is_subscribed(player: Player) -> bool:
    return MailSubscription.objects.filter(player=player.pk, is_on=True).exists()


def subscribe(player: Player, site_url: str) -> None:
    wish = {"is_on": True, "language": get_language(), "site_url": site_url}
    MailSubscription.objects.update_or_create(player=player, defaults=wish)


def unsent() -> QuerySet[Notice]:
    return Notice.objects.filter(is_seen=False, is_mailed=False)


def due() -> QuerySet[MailSubscription]:
    now = timezone.now()
    has_waited = unsent().filter(player=OuterRef("player"), posted_at__lte=now - UNSEEN_FOR)
    address = EmailAddress.objects.filter(user=OuterRef("player"), verified=True)
    has_rested = Q(last_tried_at=None) | Q(last_tried_at__lte=now - AT_MOST_EVERY)
    wanted = MailSubscription.objects.filter(has_rested, is_on=True, player__is_active=True)
    return wanted.filter(Exists(has_waited), Exists(address))


def message(subscription: MailSubscription, address: str, lines: list[Line]) -> EmailMessage:
    site = settings.SITE_URL or subscription.site_url
    stop = site + subscription.stop_path
    subject = ngettext(
        "{count} thing is new in your inbox", "{count} things are new in your inbox", len(lines)
    ).format(count=len(lines))
    context = {"name": subscription.player.username, "lines": lines, "site": site, "stop": stop}
    return EmailMessage(
        settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + (subject if lines[1:] else lines[0].words.text),
        render_to_string("game/inbox/mail.txt", context),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
