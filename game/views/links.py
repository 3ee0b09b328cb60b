from django.conf import settings
from django.http import HttpRequest


def shareable(request: HttpRequest, path: str) -> str:
    """An address that another machine can reach, even if this visitor came by localhost."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)
