import logging

from django.conf import settings
from django.core.mail import get_connection
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.inbox import mail
from game.inbox.lines import in_words
from game.inbox.models import MailSubscription
from game.jobs import runner
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job

logger = logging.getLogger(__name__)
# Few enough to leave the lane free for a password reset.
AT_A_TIME = 20


@register
class MailInbox(Kind):
    name, title, lane, most_seconds = "inbox", gettext_noop("Sending your mail"), "mail", 120

    def run(self, job: Job) -> None:
        """The message is written only now, so that it has nothing that has just been seen."""
        wish = MailSubscription.objects.filter(pk=int(job.key), is_on=True).first()
        if wish is None or not (address := mail.confirmed_address(wish.player)):
            return
        unsent = mail.unsent().filter(player=wish.pk)
        if not (notices := list(unsent.select_related("other").order_by("posted_at"))):
            return
        with translation.override(wish.language):
            lines = in_words(notices)
            message = mail.message(wish, address, lines) if lines else None
        let_go_of_the_database()
        try:
            get_connection(settings.MAIL_CARRIER).send_messages([message] if message else [])
        except OSError as error:
            logger.error("Mail could not be sent. Check EMAIL_URL: %r", error)
            raise JobError(_("The mail could not be sent. Please try again later.")) from error
        for notice in notices:
            unsent.filter(pk=notice.pk, posted_at=notice.posted_at).update(is_mailed=True)


def mail_what_is_due() -> None:
    """Of several processes, one claims each member. What fails is tried again an hour later."""
    for pk, tried_at in mail.due().values_list("pk", "last_tried_at")[:AT_A_TIME]:
        with transaction.atomic():
            unclaimed = MailSubscription.objects.filter(pk=pk, last_tried_at=tried_at)
            if unclaimed.update(last_tried_at=timezone.now()):
                runner.start(MailInbox, pk)
