from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.db import DatabaseError, InterfaceError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from pazaak_site.club.adapter import INVITED_BY
from pazaak_site.club.models import Club, Invitation


def club_of(request: HttpRequest) -> Club:
    """Looked up once for a page. An error page must do without, if the database is away."""
    if "_club" not in vars(request):
        vars(request)["_club"] = Club()
        with suppress(DatabaseError, InterfaceError):
            vars(request)["_club"] = Club.current()
    club: Club = vars(request)["_club"]
    return club


def template_context(request: HttpRequest) -> dict[str, Any]:
    return {"club": SimpleLazyObject(lambda: club_of(request))}


@require_safe
def text_page(request: HttpRequest, part: str) -> HttpResponse:
    if not (text := getattr(club_of(request), part)):
        raise Http404
    title = {"rules": _("Club rules"), "privacy": _("Privacy")}[part]
    return render(request, "club/text.html", {"title": title, "text": text})


@require_safe
@cache_control(max_age=31_536_000, immutable=True)
def logo(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Club, logo_digest=digest).logo), "image/webp")


@require_safe
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it uses nothing up, since chat apps open every link."""
    if request.user.is_authenticated:
        messages.info(request, _("You are a member already."))
        return redirect("home")
    if is_open := Invitation.still_open(token).exists():
        request.session[INVITED_BY] = token
    return render(
        request, "club/invitation.html", {"is_open": is_open}, status=200 if is_open else 404
    )
