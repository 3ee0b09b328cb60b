"""One socket's pings: when the next is due, and which answers can wait for the roll call."""

import random
import time

from game.live import clock

MOST_UNANSWERED = 8
# A browser gives up on a socket that has said nothing for nine seconds.
MOST_QUIET_SECONDS = 6
Said = dict[str, str]


class Heartbeat:
    def __init__(self) -> None:
        self.unanswered = 0
        # Whether the next heartbeat is only the answer to a regular ping.
        self.expects_routine = False
        # Whether the page has been sent an update since that ping, and so cannot be behind.
        self.was_updated = False
        # Whether the page last said that it shows no remark that might need to change.
        self.is_calm = False
        self._move: tuple[Said, float] | None = None

    @property
    def is_silent(self) -> bool:
        return self.unanswered >= MOST_UNANSWERED

    def note_ping(self) -> None:
        self.expects_routine, self.was_updated = not self.unanswered, False
        self.unanswered += 1

    def note_beat(self, said: Said) -> bool:
        """Returns whether it answers a regular ping."""
        was_expected, self.expects_routine = self.expects_routine, False
        self.is_calm = bool(said.get("calm"))
        return was_expected

    def note_move(self, match_code: str) -> None:
        """A move shows that its player is there and up to date, so it saves them the next ping."""
        if self.is_calm and not self.unanswered:
            self._move = {"page": match_code}, time.monotonic()

    def take_move(self) -> tuple[Said, float] | None:
        """The heartbeat that a move stands for, and how much longer the socket may say nothing."""
        move, self._move = self._move, None
        return move and (move[0], move[1] + MOST_QUIET_SECONDS - time.monotonic())


def next_pause(*, is_waiting_for_room: bool) -> float:
    """Uneven, so that sockets which connected together do not all answer together."""
    pause = clock.HEARTBEAT.total_seconds() * random.uniform(0.7, 1.3)
    return MOST_QUIET_SECONDS + pause / 4 if is_waiting_for_room else pause
