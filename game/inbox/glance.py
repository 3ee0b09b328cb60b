"""Every open page asks here, every few seconds, whether anything is new.

So that an idle page costs next to nothing, this is answered outside Django's views, with no session
read. The questions of half a second are gathered, and answered together by the same few queries.
"""

import asyncio
import json
import logging
from collections.abc import Collection
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import Player
from game.inbox.lines import mark_of, wanting_attention
from game.live.models import Presence
from game.live.queue import tables_open_to
from game.live.roll_call import AT_A_TIME, ONLINE_STEP
from game.storage.threads import in_thread

logger = logging.getLogger(__name__)
PATH = "/glance/"
GATHER_SECONDS = 0.5
# More than this many at once are turned away, and ask again as usual.
MOST_GATHERED = 5000
HEADERS = [
    (b"content-type", b"application/json"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
]
Answers = dict[int | None, dict[str, object]]


def ticket_for(player_id: int, session_key: str) -> str:
    """It names a player, and only for the browser that holds that session's cookie."""
    proof = salted_hmac(__name__, f"{player_id} {session_key}", algorithm="sha256").hexdigest()
    return f"{player_id}.{proof[:24]}"


def _holder_of(ticket: str, cookies: str) -> int | None:
    number = ticket.partition(".")[0]
    if not (number.isascii() and number.isdecimal() and len(number) < 18):
        return None
    session_key = parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME, "")
    is_genuine = constant_time_compare(ticket, ticket_for(int(number), session_key))
    return int(number) if is_genuine else None


def answers(askers: Collection[int | None], here: Collection[int]) -> Answers:
    """None is any visitor. Those who are `here` have used their page lately."""
    known = {asker for asker in askers if asker}
    if here:
        marked = Presence.objects.filter(player__in=here, at__gt=timezone.now() - ONLINE_STEP)
        due = Player.objects.filter(pk__in=here).exclude(pk__in=marked.values("player"))
        Presence.mark(due.values_list("pk", flat=True))
    wanting, tables = wanting_attention(known), tables_open_to(askers)
    return {
        asker: {"mark": mark_of(wanting.get(asker or 0, [])), "waiting": bool(tables[asker])}
        for asker in askers
    }


class Gathering:
    def __init__(self) -> None:
        self.askers: list[tuple[int | None, bool]] = []
        self.answered = asyncio.create_task(self._answer())
        self.is_open = True

    async def _answer(self) -> Answers:
        await asyncio.sleep(GATHER_SECONDS)
        self.is_open = False
        found: Answers = {}
        try:
            for start in range(0, len(self.askers), AT_A_TIME):
                some = self.askers[start : start + AT_A_TIME]
                here = {asker for asker, is_here in some if asker and is_here}
                found |= await in_thread(answers, {asker for asker, _is_here in some}, here)
        except DatabaseError as error:
            logger.debug("Pages could not be told what is new: %r", error)
        return found


class Glances:
    """The ASGI application at `PATH`."""

    gathering: Gathering | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        asked = parse_qs(scope["query_string"][:200].decode("latin-1"))
        cookies = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
        asker = _holder_of(asked.get("ticket", [""])[0], cookies.decode("latin-1"))
        answer = await self._ask(asker, "here" in asked)
        body = json.dumps(answer).encode()
        headers = [*HEADERS, (b"content-length", b"%d" % len(body))]
        status = 200 if answer else 503
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _ask(self, asker: int | None, is_here: bool) -> dict[str, object] | None:
        if self.gathering is None or not self.gathering.is_open:
            self.gathering = Gathering()
        if len(self.gathering.askers) >= MOST_GATHERED:
            return None
        self.gathering.askers.append((asker, is_here))
        return (await asyncio.shield(self.gathering.answered)).get(asker)
