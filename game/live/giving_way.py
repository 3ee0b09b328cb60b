"""On a busy process, moves come first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakKeyDictionary

from game.live import capacity
from game.storage.threads import wait_for_a_gap

MOST_WAIT_FOR_A_TURN, MOST_WAIT_FOR_A_GAP = 30, 0.3
_turns = WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock]()


@asynccontextmanager
async def giving_way(can_wait: bool) -> AsyncIterator[None]:
    """For the work between matches, which costs far more than a move and can wait.

    On a busy site it is done one piece at a time, whenever no move is waiting.
    """
    if not (can_wait and capacity.is_busy()):
        yield
        return
    turn = _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock())
    has_turn = False
    with suppress(TimeoutError):
        async with asyncio.timeout(MOST_WAIT_FOR_A_TURN):
            has_turn = await turn.acquire()
    try:
        await wait_for_a_gap(MOST_WAIT_FOR_A_GAP)
        yield
    finally:
        if has_turn:
            turn.release()
