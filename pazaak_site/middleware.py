import logging
import posixpath
import sys
from collections.abc import Callable

from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views import defaults

from accounts.players import was_deleted_meanwhile
from accounts.rate_limits import RateLimitedError
from game.storage.outages import database

logger = logging.getLogger(__name__)
MAX_REQUEST_BYTES = 5_000_000
TOO_LARGE = gettext_noop("That is larger than the limit of 5 MB for a request.")
NOT_ANSWERING = gettext_noop("The database is not answering. Nothing is lost: try again.")
DEADLOCK, DISK_FULL = "40P01", "53100"


def _refusal(request: HttpRequest, status: int, reason: str) -> HttpResponse:
    """Rendered without the request, so that it needs no database."""
    if request.headers.get("HX-Request"):
        return HttpResponse(reason, "text/plain; charset=utf-8", status=status)
    return HttpResponse(render_to_string("refused.html", {"reason": reason}), status=status)


def is_too_large(request: HttpRequest) -> bool:
    length = request.headers.get("Content-Length", "")
    return length.isdecimal() and int(length[:12]) > MAX_REQUEST_BYTES


def database_failure(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("The database failed during %s %s: %s", request.method, request.path, error)
    if "disk is full" in str(error) or getattr(error.__cause__, "sqlstate", None) == DISK_FULL:
        return _refusal(request, 503, _("The site's disk is full, so that was not stored."))
    return _refusal(request, 503, _(NOT_ANSWERING))


def is_outage(error: BaseException | None) -> bool:
    """SQLite reports damage as a plain `DatabaseError`. Other subclasses are our own bugs."""
    return isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError


def _outage_behind(error: BaseException | None) -> Exception | None:
    while error and not is_outage(error):
        error = error.__cause__ or error.__context__
    return error if isinstance(error, Exception) else None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django calls any session that it could not save a bad request."""
    if not isinstance(exception, SessionInterrupted):
        return defaults.bad_request(request, exception)
    outage = _outage_behind(exception)
    if outage and type(outage) is not DatabaseError:  # a plain one means that its row has gone
        return database_failure(request, outage)
    return _refusal(
        request, 409, _("You signed in or out in another tab just then. Reload the page.")
    )


def server_error(request: HttpRequest) -> HttpResponse:
    """For what fails in the middleware, where `process_exception` does not reach."""
    outage = _outage_behind(sys.exception())
    return database_failure(request, outage) if outage else defaults.server_error(request)


class OutageMiddleware:
    """While the database is known to be away, nobody waits to find that out again."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if database.is_down and request.path != "/health/":
            return _refusal(request, 503, _(NOT_ANSWERING))
        return self.get_response(request)


class RefusalsMiddleware:
    """Turns a limit, an outage or a page that has outlived its subject into a clear answer."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_too_large(request):
            return _refusal(request, 413, _(TOO_LARGE))
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refusal(request, 400, _("That address has a null character in it."))
        response = self.get_response(request)
        is_visit = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        if response.status_code == 405 and is_visit:
            # History or a bookmark has opened an action's address. Its page is one step up.
            return redirect(posixpath.dirname(request.path.rstrip("/")).rstrip("/") + "/")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimitedError):
            return _refusal(request, 429, str(error))
        if isinstance(error, Http404):
            why = _(
                "This is no longer open to you. You may have signed in or out: reload the page."
            )
            return _refusal(request, 404, why) if request.headers.get("HX-Request") else None
        is_deadlock = getattr(error.__cause__, "sqlstate", None) == DEADLOCK
        if (is_deadlock or not is_outage(error)) and was_deleted_meanwhile(request):
            return _refusal(
                request, 410, _("This player has just been deleted, with their matches.")
            )
        return database_failure(request, error) if is_outage(error) else None
