import asyncio
import os
import sys
from contextvars import Context
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pazaak_site.settings")
# A move gives up the interpreter at each query. By default it would then wait 5 ms behind any page
# that another thread is rendering.
sys.setswitchinterval(0.0005)
pages = get_asgi_application()

# These need Django to be set up.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import path, re_path  # noqa: E402

from game.live.consumer import NoSuchSocket, TableConsumer  # noqa: E402
from game.live.sweeper import keep_sweeping  # noqa: E402
from pazaak_site.pruning import keep_pruning  # noqa: E402

sockets: Any = [
    path("ws/t/<slug:code>/", TableConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
router = ProtocolTypeRouter({"http": pages, "websocket": AuthMiddlewareStack(URLRouter(sockets))})
_chores: list[asyncio.Task[None]] = []


def _without_disconnect(receive: Any) -> Any:
    """Django abandons a request when its browser goes, as it does on a second press.

    An action would be left half done: the account made, but its session never saved.
    """
    is_whole = False

    async def receive_body() -> Any:
        nonlocal is_whole
        if is_whole:
            await asyncio.Event().wait()
        message = await receive()
        is_whole = not message.get("more_body")
        return message

    return receive_body


async def application(scope: Any, receive: Any, send: Any) -> None:
    # Daphne has no start-up event, so the first connection starts the clocks.
    if not _chores:
        for chore in (keep_sweeping, keep_pruning):
            _chores.append(asyncio.create_task(chore(), context=Context()))
    is_action = scope.get("method") == "POST"
    await router(scope, _without_disconnect(receive) if is_action else receive, send)
