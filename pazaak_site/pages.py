"""Runs Django's views in a pool of threads, with one change of thread for a request.

Django's own ASGI handler starts a thread for each request, opens the database anew in it, and
changes threads several times. It also abandons a request when its browser goes, as one does on a
second press, which would leave an action half done. All our views are synchronous anyway.
"""

import asyncio
import io
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

STATIC_MIDDLEWARE = "pazaak_site.assets.StaticFilesMiddleware"
THREADS = 64
Headers = list[tuple[str, str]]


class Pages:
    """An ASGI application for everything but static files."""

    def __init__(self) -> None:
        self.threads = ThreadPoolExecutor(THREADS, "page")
        every = settings.MIDDLEWARE
        settings.MIDDLEWARE = [each for each in every if each != STATIC_MIDDLEWARE]
        try:
            self.handler = WSGIHandler()
        finally:
            settings.MIDDLEWARE = every

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        chunks, message = [], dict[str, Any](more_body=True)
        while message.get("more_body"):
            message = await receive()
            if message["type"] == "http.disconnect":  # before all of it had come
                return
            chunks.append(message.get("body", b""))
        environ = _environ(scope, b"".join(chunks))
        loop = asyncio.get_running_loop()
        status, headers, body = await loop.run_in_executor(self.threads, self._respond, environ)
        raw = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": raw})
        await send({"type": "http.response.body", "body": body})

    def _respond(self, environ: dict[str, Any]) -> tuple[int, Headers, bytes]:
        started: list[tuple[str, Headers]] = []
        start: Any = lambda status, headers: started.append((status, headers))  # noqa: E731
        response: Any = self.handler(environ, start)
        try:
            return int(started[0][0][:3]), started[0][1], b"".join(response)
        finally:
            response.close()


def _environ(scope: Any, body: bytes) -> dict[str, Any]:
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # it could pass for another header, one that the proxy sets
            continue
        name, value = (
            raw_name.decode("latin-1").upper().replace("-", "_"),
            raw_value.decode("latin-1"),
        )
        key = name if name == "CONTENT_TYPE" else f"HTTP_{name}"
        joint = "; " if name == "COOKIE" else ","
        headers[key] = f"{headers[key]}{joint}{value}" if key in headers else value
    host, port = scope.get("server") or ("localhost", 80)
    return headers | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
