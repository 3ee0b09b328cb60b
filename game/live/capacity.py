"""When this process has as many matches as it can carry, new tables wait and the rest play on."""

import logging
from collections import deque
from statistics import median

from django.conf import settings
from django.utils.translation import gettext_noop

logger = logging.getLogger(__name__)
FULL = gettext_noop(
    "The site is full just now. A new match can begin as soon as a table comes free."
)
# Files that are not a match's sockets: the database's, pages being sent, waiting rooms.
SPARE_FILES = 200
# Work that has to wait this long for its turn, in most of the last few seconds, is piling up.
MOST_DELAY_SECONDS, FEWEST_SEATS_TO_BLAME = 0.1, 100
_delays = deque[float]([0], maxlen=9)
# Waiting rooms cost a little too, so a full process keeps only so many sockets in them.
MOST_WAITING = 100
_seats = _waiting = 0


def note_load(seats: int, delay: float, waiting: int = 0) -> None:
    """`seats` players here are at tables that have been dealt, and `waiting` are in rooms."""
    global _seats, _waiting
    _seats, _waiting = seats, waiting
    _delays.append(delay)


def note_deal() -> None:
    """Many may be dealt before the next count."""
    global _seats
    _seats += 2


def is_busy() -> bool:
    return _seats >= FEWEST_SEATS_TO_BLAME


def is_full() -> bool:
    is_behind = is_busy() and median(tuple(_delays)) > MOST_DELAY_SECONDS
    return is_behind or _seats >= 2 * int(settings.MAX_MATCHES)


def has_room_to_wait() -> bool:
    return _waiting < MOST_WAITING or not is_full()


def fit_to_open_files(limit: int | None) -> None:
    if limit is not None and (most := max((limit - SPARE_FILES) // 3, 10)) < settings.MAX_MATCHES:
        logger.warning(
            "Only %d files may be open, so this process takes at most %d matches. "
            "Raise the limit with `ulimit -n`, or LimitNOFILE under systemd.",
            *(limit, most),
        )
        settings.MAX_MATCHES = most
