"""The channel layers that the settings name. `game.live.news` says how they are used."""

from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]


class OneProcessLayer(InMemoryChannelLayer):
    """With one process, news never needs to leave it."""


class SharedLayer(RedisPubSubChannelLayer):
    """Carries news between processes."""
