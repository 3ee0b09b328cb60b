from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django_htmx.http import HttpResponseClientRedirect

from game.errors import RefusedError

View = Callable[..., HttpResponse]


def go_to(request: HttpRequest, page: str) -> HttpResponse:
    """A redirect that also takes the whole window there when htmx has asked for a part."""
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(resolve_url(page))
    return redirect(page)


def refusals_go_to(page: str) -> Callable[[View], View]:
    """Show a refused request's reason on the named page."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            try:
                return view(request, **kwargs)
            except RefusedError as refusal:
                messages.error(request, str(refusal))
                return go_to(request, page)

        return guarded

    return decorate


def shown_by(request: HttpRequest) -> str:
    """What the page that sent this showed, for `game.shown`."""
    return request.POST.get("shown", "")


def done(request: HttpRequest, page: str, message: str = "") -> HttpResponse:
    """The answer to an action that a script may have sent from a page which is to stay."""
    if request.headers.get("HX-Request"):
        return HttpResponse(status=204)
    if message:
        messages.success(request, message)
    return redirect(page)
