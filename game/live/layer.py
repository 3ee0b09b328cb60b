"""Channels' two layers, each with one weakness mended."""

import time
from contextlib import suppress
from uuid import uuid4

from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]
from redis import RedisError


class OneProcessLayer(InMemoryChannelLayer):
    """The stock layer looks through every channel for expired messages on each send and receive."""

    _next_clean = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_clean:
            self._next_clean = time.monotonic() + 5
            super()._clean_expired()  # type: ignore[misc]


class SharedLayer(RedisPubSubChannelLayer):
    """Lets sockets open and close while Redis is down. They join their group at a later ping."""

    async def new_channel(self, prefix: str = "specific.") -> str:
        layer = self._get_layer()
        name = f"{layer.prefix}{prefix}{uuid4().hex}"
        with suppress(RedisError, OSError):
            await layer._subscribe_to_channel(name)
        return name

    async def group_add(self, group: str, channel: str) -> None:
        with suppress(RedisError, OSError):
            await self._get_layer().group_add(group, channel)

    async def group_discard(self, group: str, channel: str) -> None:
        with suppress(RedisError, OSError):
            await self._get_layer().group_discard(group, channel)
