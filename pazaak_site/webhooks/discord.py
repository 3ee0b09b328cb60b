"""Discord's webhook format: what a message may hold, and what an answer means."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from http.client import HTTPException
from math import isfinite
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from game.features import Announcement

Embed = dict[str, Any]
MOST_EMBEDS, MOST_CHARACTERS, TITLE_LENGTH = 10, 6000, 256
# Discord allows 4,096, but a chat is no place for that much.
DESCRIPTION_LENGTH = 600
AMBER = 0xFFB83D
PATIENCE_SECONDS, LONGEST_WAIT_SECONDS = 10, 86_400
MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.@&+-]")
ZERO_WIDTH_SPACE = "\u200b"


def _length(text: str) -> int:
    """In UTF-16 units, which is the stricter way to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def plain(text: str, most: int) -> str:
    """It shows as it was written: no markup, link, emoji code or mention. A long one is cut."""
    pieces, room = list[str](), most - 1
    for letter in text:
        piece = f"\\{letter}" if MARKUP.match(letter) else letter
        piece += ZERO_WIDTH_SPACE * (letter == "@")
        if (room := room - _length(piece)) < 0:
            return "".join((*pieces, "…"))
        pieces.append(piece)
    return "".join(pieces)


def embed_of(news: Announcement, site_url: str) -> Embed:
    # Each reader sees such a time in their own zone.
    when = f"<t:{news.at.timestamp():.0f}:F>\n" if news.at else ""
    return {
        "title": plain(news.title, TITLE_LENGTH),
        "description": when + plain(news.text, DESCRIPTION_LENGTH),
        "url": site_url + news.path,
        "color": AMBER,
    }


def as_many_as_fit(embeds: Iterable[Embed]) -> list[Embed]:
    chosen, room = list[Embed](), MOST_CHARACTERS
    for embed in embeds:
        room -= _length(embed["title"] + embed["description"])
        if room < 0 or len(chosen) == MOST_EMBEDS:
            break
        chosen.append(embed)
    return chosen


class Answer(NamedTuple):
    """`status` is 0 if none came. `wait` is the seconds for which it asks to be left alone."""

    status: int
    problem: str = ""
    wait: float = 0


class NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any, **options: Any) -> None:
        return None


def _seconds(value: object) -> float:
    with suppress(ValueError, TypeError, OverflowError):
        if isfinite(seconds := float(value)):  # type: ignore[arg-type]
            return min(max(seconds, 0), LONGEST_WAIT_SECONDS)
    return 0


def _asked_wait(headers: Mapping[str, str] | Any, told: Mapping[str, object]) -> float:
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    reset = headers.get("X-RateLimit-Reset-After") if is_spent else 0
    return max(map(_seconds, (reset, headers.get("Retry-After"), told.get("retry_after"))))


def send(address: str, embeds: list[Embed]) -> Answer:
    message = {"embeds": embeds, "allowed_mentions": {"parse": []}}
    headers = {"Content-Type": "application/json", "User-Agent": "Pazaak (webhook)"}
    request = Request(address, json.dumps(message).encode(), headers)
    try:
        with build_opener(NoRedirects).open(request, timeout=PATIENCE_SECONDS) as response:
            return Answer(response.status, wait=_asked_wait(response.headers, {}))
    except HTTPError as refusal:
        told: Mapping[str, object] = {}
        with refusal, suppress(OSError, ValueError, TypeError, HTTPException, RecursionError):
            told = dict(json.loads(refusal.read(2000)))
        problem = f"HTTP {refusal.code}: {told.get('message') or refusal.reason}"
        return Answer(refusal.code, problem, _asked_wait(refusal.headers, told))
    except (OSError, HTTPException, ValueError) as error:
        return Answer(0, f"No answer: {getattr(error, 'reason', None) or type(error).__name__}")
