"""Gives each feature its turn to do whatever has fallen due."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from django.db import InterfaceError, OperationalError, connection

from game.features import Feature, features
from game.storage.outages import database

logger = logging.getLogger(__name__)


def tick(feature: Feature) -> None:
    try:
        feature.tick()
    except (OperationalError, InterfaceError) as error:
        connection.close()
        if not database.is_down:
            logger.warning("The database failed while %s was ticking: %r", feature.package, error)
    except Exception:
        logger.exception("The work that %s had due failed.", feature.package)
    if connection.vendor != "sqlite":
        connection.close()  # back to the pool


async def _keep_ticking(feature: Feature) -> None:
    """In a thread of its own, so that slow work holds up no other feature's."""
    thread = ThreadPoolExecutor(1, "tick")
    while True:
        await asyncio.sleep(feature.tick_seconds)
        if not database.is_down:
            await asyncio.get_running_loop().run_in_executor(thread, tick, feature)


async def keep_ticking() -> None:
    ticking = (each for each in features() if type(each).tick is not Feature.tick)
    await asyncio.gather(*map(_keep_ticking, ticking))
