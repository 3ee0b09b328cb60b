import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _


def shareable(request: HttpRequest, path: str) -> str:
    """An address that another machine can reach, even if this visitor came by localhost."""
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def qr_code(link: str) -> SafeString:
    code = segno.make(link)
    return mark_safe(
        code.svg_inline(omitsize=True, light="#f1ead9", title=_("QR code of the link"))
    )
