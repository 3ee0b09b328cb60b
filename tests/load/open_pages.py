"""Solo players between moves: each has a page open, which asks now and then what is new."""

import asyncio
import random
from urllib.parse import urlencode

from game.inbox import glance

# As in static/js/alerts.js.
EVERY_SECONDS = 8


async def keep_asking(port, player, session, answers):
    """With a new connection each time, which is the dearer way."""
    query = urlencode({"ticket": glance.ticket_for(player.pk, session), "here": 1})
    request = f"GET {glance.PATH}?{query} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
    request += f"Cookie: pazaak_session={session}\r\nConnection: close\r\n\r\n"
    await asyncio.sleep(random.uniform(0, EVERY_SECONDS))
    while True:
        pause = asyncio.create_task(asyncio.sleep(EVERY_SECONDS))
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(request.encode())
        answers.append(b'"mark"' in await reader.read())
        writer.close()
        await pause
