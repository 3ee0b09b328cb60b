"""Static files that are compressed and cached for good, with no build step."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from rcssmin import cssmin
from rjsmin import jsmin
from servestatic.middleware import ServeStaticMiddleware

TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
# By folder, so only our own files: a library's keeps the licence in its comments.
SHORTENERS: dict[str, Callable[[bytes], bytes]] = {"css": cssmin, "js": jsmin}


def content_of(name: str) -> bytes:
    path = finders.find(name)
    return Path(path).read_bytes() if path and Path(path).is_file() else b""


@lru_cache(maxsize=1024)
def _version(name: str) -> str:
    return hashlib.sha256(content_of(name)).hexdigest()[:8]


@lru_cache(maxsize=256)
def _compressed(name: str) -> bytes:
    shorten = SHORTENERS.get(name.partition("/")[0], bytes)
    return gzip.compress(shorten(content_of(name)), mtime=0)


class VersionedStorage(StaticFilesStorage):
    """Puts a hash of the content in the address, so an upgrade never meets a stale copy."""

    def url(self, name: str | None) -> str:
        if settings.DEBUG or not name:
            return super().url(name)
        if name not in self._addresses:
            version = f"?v={_version(name)}" if Path(name).suffix in TEXT_TYPES else ""
            self._addresses[name] = super().url(name) + version
        return self._addresses[name]

    @cached_property
    def _addresses(self) -> dict[str, str]:
        return {}


class StaticFilesMiddleware(ServeStaticMiddleware):
    """ServeStatic compresses only in `collectstatic`, which nobody should have to run."""

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        name = request.path_info.removeprefix(self.static_prefix)
        if (
            request.method == "GET"
            and request.path_info in self.files
            and (content_type := TEXT_TYPES.get(Path(name).suffix))
            and "gzip" in request.headers.get("Accept-Encoding", "")
            and not settings.DEBUG
        ):
            lasting = request.GET.get("v") == _version(name)
            headers = {
                "Content-Encoding": "gzip",
                "Vary": "Accept-Encoding",
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "max-age=31536000, immutable" if lasting else "max-age=3600",
            }
            return HttpResponse(_compressed(name), content_type, headers=headers)
        response: HttpResponseBase = await super().__call__(request)
        return response
