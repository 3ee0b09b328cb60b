"""Mail is sent by a stored job, so that a slow or silent mail server holds up no request."""

import logging
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from allauth.core import context
from django.conf import settings
from django.core.mail import EmailMessage, EmailMultiAlternatives, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.middleware import MAIL_OUTCOME
from game.jobs import runner
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job

logger = logging.getLogger(__name__)
PARTS = ("subject", "body", "from_email", "to", "cc", "bcc", "reply_to")


class JobBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            arguments: dict[str, Any] = {part: getattr(message, part) for part in PARTS}
            arguments["headers"] = message.extra_headers
            arguments["alternatives"] = getattr(message, "alternatives", [])
            job = runner.start(SendMail, uuid4().hex, arguments=arguments)
            if context.request:
                vars(context.request)[MAIL_OUTCOME] = job.get_absolute_url()
        return len(email_messages)


@register
class SendMail(Kind):
    name, title, lane, most_seconds = "mail", gettext_noop("Sending your mail"), "mail", 120

    def run(self, job: Job) -> None:
        let_go_of_the_database()
        # It may hold a link that resets a password, so it is not kept.
        arguments, job.arguments = job.arguments, {}
        carrier = get_connection(settings.MAIL_CARRIER)
        try:
            EmailMultiAlternatives(**arguments, connection=carrier).send()
        except OSError as error:
            logger.error("Mail could not be sent. Check EMAIL_URL: %r", error)
            raise JobError(_("The mail could not be sent. Please try again later.")) from error

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        text = _(
            "We have sent you an email. If it has not come in a few minutes, look in your spam."
        )
        return render(request, "game/job.html", {"job": job, "title": _("Mail sent"), "text": text})
