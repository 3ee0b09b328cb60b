import logging
import posixpath
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from accounts.players import was_deleted_meanwhile
from accounts.rate_limits import RateLimitedError

logger = logging.getLogger(__name__)
MAX_REQUEST_BYTES = 5_000_000
DEADLOCK = "40P01"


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
    return _refusal(request, 503, "The database is not answering. Nothing is lost: try again.")


class RefusalsMiddleware:
    """Turns a limit, an outage or a page that has outlived its subject into a clear answer.

    It comes last and is synchronous only, so Django runs all the middleware in one thread,
    and does not change threads for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if is_too_large(request):
            return _refusal(request, 413, "That is larger than the limit of 5 MB for a request.")
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refusal(request, 400, "That address has a null character in it.")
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
            why = "This is no longer open to you. You may have signed in or out: reload the page."
            return _refusal(request, 404, why) if request.headers.get("HX-Request") else None
        is_outage = isinstance(error, OperationalError | InterfaceError)
        is_deadlock = getattr(error.__cause__, "sqlstate", None) == DEADLOCK
        if (is_deadlock or not is_outage) and was_deleted_meanwhile(request):
            return _refusal(request, 410, "This player has just been deleted, with their matches.")
        return database_failure(request, error) if is_outage else None
