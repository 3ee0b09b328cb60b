from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.rate_limits import storage


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Without Redis the site still works, only slower, so a load balancer should keep it."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return JsonResponse({"status": "down", "failing": "database"}, status=503)
    if not storage().check():
        return JsonResponse({"status": "degraded", "failing": "redis"})
    return JsonResponse({"status": "ok"})
