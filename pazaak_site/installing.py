"""What a browser needs to put the site on a home screen, and to say when it is offline."""

import json
import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.features import gathered
from game.shown import fingerprint
from pazaak_site.assets import content_of
from pazaak_site.club.views import club_of

NIGHT = "#0a0b10"
ICON_SIZES = (192, 512)
# A style sheet names these, so the page does not.
IN_STYLES = ("fonts/oxanium.woff2", "art/cantina.svg")
MORE_LETTERS = "fonts/oxanium-extended.woff2"


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/app-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        | {"purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    name = club_of(request).name or "Pazaak"
    ways = gathered(lambda feature: feature.navigation)
    described = {
        "id": "/",
        "name": name,
        "short_name": name,
        "description": _("Play Pazaak, the cantina card game, in your browser."),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": str(way.label), "url": reverse(way.url_name)} for way in ways],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@cache
def _offline_page(language: str | None) -> str:
    """Rendered without the request, so that it holds nothing about anyone."""
    with override(language):
        return render_to_string("pages/offline.html")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    """The worker asks without cookies, so it names the language that its reader chose."""
    asked = request.GET.get("language", "")
    return HttpResponse(
        _offline_page(asked if asked in dict(settings.LANGUAGES) else get_language())
    )


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It names the page and its files, so a browser fetches them again whenever one changes."""
    page = _offline_page(get_language())
    files = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js|svg)[^"]*)"', page)
    files += [settings.STATIC_URL + name for name in IN_STYLES]
    files += [settings.STATIC_URL + MORE_LETTERS] * bool(re.search("[\u0100-\u021b]", page))
    name = fingerprint(page, *map(content_of, IN_STYLES))
    kept = {"page": f"{reverse('offline')}?language={get_language()}", "files": files, "name": name}
    script = f"const KEPT = {json.dumps(kept)};\n{content_of('js/service_worker.js').decode()}"
    return HttpResponse(script, "text/javascript; charset=utf-8")
