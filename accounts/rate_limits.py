"""Limits that stop a script, and that a household behind one address will not meet."""

import logging
import time
from functools import cache

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from limits import parse
from limits.errors import StorageError
from limits.storage import Storage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

logger = logging.getLogger(__name__)

LIMITS = {
    "new guests": parse("200/hour"),  # for an address
    "uploads": parse("30/minute"),  # for an address
    "estimates": parse("600/minute"),  # for an address
    "new tables": parse("60/minute"),  # for a player; a match against the computer counts too
    "moves": parse("900/minute"),  # for a player
    "hints": parse("30/minute"),  # for a player
    "downloads": parse("10/hour"),  # for a player
    "challenges": parse("20/hour"),  # for a player; an open offer counts too
    "reports": parse("10/hour"),  # for a player
    "follows": parse("100/hour"),  # for a player; a block counts too
}
REFUSALS = {
    "new guests": gettext_noop("Too many new guests in a short time."),
    "uploads": gettext_noop("Too many uploads in a short time."),
    "new tables": gettext_noop("Too many new tables in a short time."),
    "moves": gettext_noop("Too many moves in a short time."),
    "hints": gettext_noop("Too many hints in a short time."),
    "downloads": gettext_noop("Too many downloads in a short time."),
    "reports": gettext_noop("Too many reports in a short time."),
    "challenges": gettext_noop("Too many challenges in a short time."),
}
TOO_MANY = gettext_noop("Too many requests in a short time.")
# A Redis that hangs would cost every request its timeout, so it is left alone for a while.
SKIPPED_FOR_SECONDS = 10
_skipped_until = 0.0


class RateLimitedError(Exception):
    pass


@cache
def storage() -> Storage:
    timeouts = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5} if settings.REDIS_URL else {}
    found = storage_from_string(settings.REDIS_URL or "memory://", wrap_exceptions=True, **timeouts)
    assert isinstance(found, Storage)
    return found


def address_of(request: HttpRequest) -> str:
    """Only the entries that our own proxies added to X-Forwarded-For can be believed."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    if 0 < settings.PROXY_COUNT <= len(forwarded) and forwarded[-settings.PROXY_COUNT].strip():
        return forwarded[-settings.PROXY_COUNT].strip()
    return str(request.META.get("REMOTE_ADDR", ""))


def count_against(limit: str, who: object) -> None:
    global _skipped_until
    if time.monotonic() < _skipped_until:
        return
    try:
        allowed = FixedWindowRateLimiter(storage()).hit(
            LIMITS[limit], settings.SITE_PREFIX, limit, str(who)
        )
    except StorageError as error:  # nobody should lose a match because Redis is down
        logger.warning("The limit on %s is not being kept: %s", limit, error)
        _skipped_until = time.monotonic() + SKIPPED_FOR_SECONDS
        return
    if not allowed:
        what = _(REFUSALS.get(limit, TOO_MANY))
        raise RateLimitedError(" ".join((what, _("Wait a little, then try again."))))
