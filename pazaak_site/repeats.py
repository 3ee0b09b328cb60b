"""A form that is sent twice acts once, and both presses get the first one's answer.

Django masks the CSRF token anew for each page, so two requests with the same token, address and
fields are the same press of the same button. The first is stored with its redirect and its cookies,
which may hold a new guest or a new session that the browser never received.

Every POST also changes a receipt cookie. A browser that holds any other receipt has done something
else since, so the same form from it is a new action, as after Back.
"""

import hashlib
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, InterfaceError, OperationalError, connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Submission
from pazaak_site.middleware import database_failure, is_too_large

RECEIPT_COOKIE = "pazaak_receipt"
REMEMBERED_FOR = timedelta(minutes=5)
# With no answer after this long, the process that took the first press has died.
ABANDONED_AFTER = timedelta(seconds=30)
POLL_SECONDS = 0.1


class RepeatsMiddleware:
    """It stands outside the session, CSRF and message middleware, to see the cookies they set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or settings.CSRF_COOKIE_NAME not in request.COOKIES:
            return self.get_response(request)
        if (fingerprint := _fingerprint(request)) is None:
            return _with_receipt(self.get_response(request), _new_receipt())
        try:
            submission = _claim_or_await(fingerprint, _receipt_of(request))
        except (OperationalError, InterfaceError) as error:
            return database_failure(request, error)
        if submission.answer:
            return _repeated(submission)
        response = _with_receipt(self.get_response(request), submission.receipt)
        with suppress(OperationalError, InterfaceError):  # the answer itself still stands
            _remember(submission, response)
        return response


def _fingerprint(request: HttpRequest) -> str | None:
    """Moves have none: each names the version of the match that it was made for."""
    if request.headers.get("HX-Request") or is_too_large(request):
        return None
    if len(request.POST.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
        return None
    files = {}
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            files[name] = hashlib.sha256(file.read()).hexdigest()
            file.seek(0)
    # The cookie is in it so that another site cannot have this browser handed someone's session.
    browser = request.COOKIES[settings.CSRF_COOKIE_NAME]
    sent = json.dumps([browser, request.get_full_path(), list(request.POST.lists()), files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _claim_or_await(fingerprint: str, receipt: str) -> Submission:
    """An earlier press with its answer, or else a new row that leaves the work to the caller."""
    while True:
        now = timezone.now()
        if (earlier := Submission.objects.filter(pk=fingerprint).first()) is None:
            try:
                with transaction.atomic():
                    return Submission.objects.create(
                        pk=fingerprint, sent_at=now, receipt_before=receipt, receipt=_new_receipt()
                    )
            except IntegrityError:
                continue
        is_latest = receipt in (earlier.receipt_before, earlier.receipt)
        age = now - earlier.sent_at
        if earlier.answer and is_latest and age < REMEMBERED_FOR:
            return earlier
        if earlier.answer or age > ABANDONED_AFTER:
            _row_of(earlier).delete()
        else:
            connection.close()  # others may need it while this waits
            time.sleep(POLL_SECONDS)


def _row_of(submission: Submission) -> QuerySet[Submission]:
    return Submission.objects.filter(pk=submission.pk, receipt=submission.receipt)


def _remember(submission: Submission, response: HttpResponse) -> None:
    """An action that worked redirects. Any other answer changed nothing, and can be made again."""
    if not response.has_header("Location"):
        _row_of(submission).delete()
        return
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    answer = {"status": response.status_code, "to": response["Location"], "cookies": cookies}
    _row_of(submission).update(answer=answer)


def _repeated(submission: Submission) -> HttpResponse:
    answer = submission.answer
    assert answer
    response = HttpResponseRedirect(answer["to"], status=answer["status"])
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    return response


def _new_receipt() -> str:
    return secrets.token_hex(8)


def _receipt_of(request: HttpRequest) -> str:
    receipt = request.COOKIES.get(RECEIPT_COOKIE, "")[:16]
    return receipt if receipt.isalnum() else ""


def _with_receipt(response: HttpResponse, receipt: str) -> HttpResponse:
    response.set_cookie(
        RECEIPT_COOKIE, receipt, secure=settings.ON_HTTPS, httponly=True, samesite="Lax"
    )
    return response
