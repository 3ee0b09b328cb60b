"""The reader's language: the browser's, unless they have chosen another."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from game.inbox.models import MailSubscription


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """The admin is all in English, which is better than half in each language."""
        if request.path_info.startswith("/admin/"):
            translation.activate(settings.LANGUAGE_CODE)
            request.LANGUAGE_CODE = settings.LANGUAGE_CODE
        else:
            super().process_request(request)


def _way_back(request: HttpRequest) -> str:
    back = request.GET.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()}) and back.isprintable()
    return back if is_ours and back.startswith(("/", "http")) and "/language/" not in back else "/"


@require_safe
@never_cache
def choices(request: HttpRequest) -> HttpResponse:
    """For a page that has no room to list them."""
    return render(request, "pages/language.html", {"return_to": _way_back(request)})


@require_safe
@never_cache
def choose(request: HttpRequest, code: str) -> HttpResponse:
    """A plain link, so that it works from an error page too. It makes no session and no guest."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    if player := current_player(request):
        MailSubscription.objects.filter(player=player).update(language=code)
    response = redirect(_way_back(request))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        settings.LANGUAGE_COOKIE_AGE,
        secure=settings.ON_HTTPS,
        samesite="Lax",
    )
    return response
