import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from accounts.rate_limits import RateLimitedError

logger = logging.getLogger(__name__)
MAX_REQUEST_BYTES = 5_000_000


def _refusal(request: HttpRequest, status: int, reason: str) -> HttpResponse:
    """Rendered without the request, so that it needs no database."""
    if request.headers.get("HX-Request"):
        return HttpResponse(reason, "text/plain; charset=utf-8", status=status)
    return HttpResponse(render_to_string("refused.html", {"reason": reason}), status=status)


class RefusalsMiddleware:
    """Turns a limit or an outage into a clear answer.

    It comes last and is synchronous only, so Django runs all the middleware in one thread,
    and does not change threads for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:12]) > MAX_REQUEST_BYTES:
            return _refusal(request, 413, "That is larger than the limit of 5 MB for a request.")
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _refusal(request, 400, "That address has a null character in it.")
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RateLimitedError):
            return _refusal(request, 429, str(error))
        if isinstance(error, OperationalError | InterfaceError):
            logger.error(
                "The database failed during %s %s: %s", request.method, request.path, error
            )
            return _refusal(
                request, 503, "The database is not answering. Nothing is lost: try again."
            )
        return None
