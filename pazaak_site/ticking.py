"""Gives each feature its turn to do whatever has fallen due."""

import asyncio
import logging

from channels.db import database_sync_to_async

from game.features import features
from game.storage.outages import database

logger = logging.getLogger(__name__)
EVERY_SECONDS = 15


def tick() -> None:
    for feature in features():
        try:
            feature.tick()
        except Exception:  # the other features still get their turn
            if not database.is_down:
                logger.exception("The work that %s had due failed.", feature.package)


async def keep_ticking() -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        if not database.is_down:
            await database_sync_to_async(tick, thread_sensitive=False)()
