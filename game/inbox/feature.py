from datetime import datetime

from django.conf import settings

from accounts.models import Notice
from game.features import Feature, Panel, PlayerData, register
from game.inbox.jobs import mail_what_is_due
from game.inbox.models import MailSubscription

NOTICE_FIELDS = ("kind", "subject", "other__username", "facts", "posted_at", "is_seen", "is_mailed")
MAIL_FIELDS = ("is_on", "language", "last_tried_at")


@register
class Inbox(Feature):
    banners = [Panel(5, "game/inbox/banner.html")]
    bar_panels = [Panel(10, "game/inbox/link.html")]
    settings_panels = [Panel(20, "game/inbox/settings.html")]
    player_data = [
        PlayerData("inbox", Notice, NOTICE_FIELDS, keeps_guest=False),
        PlayerData("inbox_by_mail", MailSubscription, MAIL_FIELDS, keeps_guest=False),
    ]

    def tick(self) -> None:
        if settings.MAIL_CONFIGURED:
            mail_what_is_due()

    def prune(self, idle_since: datetime) -> None:
        Notice.objects.filter(posted_at__lt=idle_since).delete()
