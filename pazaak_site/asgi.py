import asyncio
import os
import sys
from contextvars import Context
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pazaak_site.settings")
# A move gives up the interpreter at each query. By default it would then wait 5 ms behind any page
# that another thread is rendering.
sys.setswitchinterval(0.001)
pages = get_asgi_application()

# These need Django to be set up.
from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import path, re_path  # noqa: E402

from game.inbox import glance  # noqa: E402
from game.jobs.runner import keep_running  # noqa: E402
from game.live.consumer import NoSuchSocket, TableConsumer, keep_calling_the_roll  # noqa: E402
from game.live.news import relay  # noqa: E402
from game.live.sweeper import keep_sweeping  # noqa: E402
from game.storage.outages import database  # noqa: E402
from pazaak_site.pages import Pages  # noqa: E402
from pazaak_site.pruning import keep_pruning  # noqa: E402
from pazaak_site.ticking import keep_ticking  # noqa: E402

sockets: Any = [
    path("ws/t/<slug:code>/", TableConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
socket_router = URLRouter(sockets)


async def signed_in_socket(scope: Any, receive: Any, send: Any) -> None:
    """A socket sets no cookie, so its messages need not each go back through the session's code."""

    async def route(scope: Any, receive: Any, wrapped_send: Any) -> None:
        await socket_router(scope, receive, send)

    with_user: Any = AuthMiddlewareStack(route)
    await with_user(scope, receive, send)


router = ProtocolTypeRouter({"http": pages, "websocket": signed_in_socket})
views, glances = Pages(), glance.Glances()
CHORES = (
    database.keep,
    relay.keep,
    keep_sweeping,
    keep_calling_the_roll,
    keep_running,
    keep_pruning,
    keep_ticking,
)
chores: list[asyncio.Task[None]] = []


def start_chores() -> None:
    """`pazaak serve` calls this as it starts. Under another server, the first connection does."""
    if not chores:
        chores.extend(asyncio.create_task(chore(), context=Context()) for chore in CHORES)


async def application(scope: Any, receive: Any, send: Any) -> None:
    start_chores()
    if scope["type"] == "http" and scope["path"] == glance.PATH:
        await glances(scope, receive, send)
    elif scope["type"] == "http" and not scope["path"].startswith(settings.STATIC_URL):
        await views(scope, receive, send)
    elif scope["type"] == "websocket" and database.is_down:
        await NoSuchSocket.as_asgi()(scope, receive, send)
    else:
        await router(scope, receive, send)
