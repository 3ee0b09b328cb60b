"""The turn clock and presence. Both are times stored in rows, so any process can enforce them."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from game.engine.game import Game
from game.engine.state import Phase, Step
from game.models import Match

HEARTBEAT = timedelta(seconds=4)
AWAY_AFTER = timedelta(seconds=10)
GRACE = timedelta(seconds=60)
# Someone who waits for an opponent on another page has this long to come when one is found.
TIME_TO_COME = timedelta(seconds=45)
MISSES_THAT_FORFEIT = 3
# The table takes this long to show a new set, and nobody's clock should pay for it.
NEW_SET_ALLOWANCE = timedelta(seconds=4)


def is_present(seen: datetime | None) -> bool:
    return seen is not None and timezone.now() - seen < AWAY_AFTER


def first_deadline(seconds: int) -> datetime:
    return timezone.now() + timedelta(seconds=seconds) + NEW_SET_ALLOWANCE


def after_move(match: Match, game: Game, *, missed: bool = False) -> dict[str, Any]:
    """The clock's columns once the seat to move has moved, or has been moved for."""
    seat = match.game.state.turn
    misses = list(match.misses)
    misses[seat] = min(misses[seat] + 1, MISSES_THAT_FORFEIT - 1) if missed else 0
    if game.state.phase is Phase.PLAYED:
        return {"misses": misses}
    steps: tuple[Step, ...] = game.steps[len(match.game.steps) :]
    allowance = NEW_SET_ALLOWANCE * sum(step.result is not None for step in steps)
    return {
        "misses": misses,
        "deadline": timezone.now() + timedelta(seconds=match.clock) + allowance,
    }
