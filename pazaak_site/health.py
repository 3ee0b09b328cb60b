import shutil

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.rate_limits import storage
from game.live.models import LastSweep
from game.storage.outages import database
from pazaak_site.start_checks import sqlite_file

LEAST_FREE_BYTES = 1_000_000
HEALTH_ROW = 2


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Without Redis the site still works, only slower, so a load balancer should keep it."""
    if (file := sqlite_file()) and shutil.disk_usage(file.parent).free < LEAST_FREE_BYTES:
        return JsonResponse({"status": "down", "failing": "disk"}, status=503)
    if database.is_down or not _can_store():
        return JsonResponse({"status": "down", "failing": "database"}, status=503)
    if not storage().check():
        return JsonResponse({"status": "degraded", "failing": "redis"})
    return JsonResponse({"status": "ok"})


def _can_store() -> bool:
    """A real write: a locked, full or read-only database still answers a question."""
    try:
        LastSweep.objects.bulk_create(
            [LastSweep(pk=HEALTH_ROW, at=timezone.now())],
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["at"],
        )
    except Error:
        return False
    return True
