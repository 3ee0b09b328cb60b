"""The yardstick: Channels passing a message from one socket to the other, and nothing else."""

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

settings.configure(CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}})


class Relay(AsyncWebsocketConsumer):
    groups = ["pair"]

    async def receive(self, text_data=None, bytes_data=None):
        await self.channel_layer.group_send("pair", {"type": "pass.on", "text": text_data})

    async def pass_on(self, event):
        await self.send(event["text"])


application = Relay.as_asgi()
