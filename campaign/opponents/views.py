from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign.opponents.models import Picture


@require_safe
@cache_control(max_age=31_536_000, immutable=True)
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Picture, digest=digest).webp), "image/webp")
