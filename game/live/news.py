"""Telling everyone at a table what has happened, once it is committed.

News may be lost, as when Redis is down. Each browser's next heartbeat then brings it up to date.
"""

import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from game.live.models import LiveTable

logger = logging.getLogger(__name__)
News = dict[str, Any]
# Makes each browser send its heartbeat now, and so learn whatever has changed.
LOOK_AGAIN: News = {"type": "look.again"}


def group_of(code: str) -> str:
    return f"table-{code}"


async def send_news(code: str, news: News) -> None:
    try:
        await get_channel_layer().group_send(group_of(code), news)  # type: ignore[union-attr]
    except Exception as error:
        logger.warning("News for table %s was not sent: %r", code, error)


def announce_change(table: LiveTable) -> None:
    transaction.on_commit(lambda: async_to_sync(send_news)(table.code, LOOK_AGAIN), robust=True)
