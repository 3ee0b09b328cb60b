"""A player's own day, and their streak of days."""

import re
from datetime import UTC, date, datetime, time, timedelta

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from campaign.daily.models import DailyAnswer, DailyEntry

DAY = timedelta(days=1)
# Minutes ahead of UTC, as the browser reports them.
ZONE_COOKIE = "pazaak_zone"
ZONES = range(-12 * 60, 14 * 60 + 1)


def zone_of(request: HttpRequest) -> int:
    given = request.COOKIES.get(ZONE_COOKIE, "")
    return int(given) if re.fullmatch(r"-?[0-9]{1,3}", given) and int(given) in ZONES else 0


def this_day(zone: int = 0) -> date:
    return (timezone.now().astimezone(UTC) + timedelta(minutes=zone)).date()


def end_of(day: date, zone: int = 0) -> datetime:
    return datetime.combine(day + DAY, time(), UTC) - timedelta(minutes=zone)


def streaks(player: Player | int | None, since: date = date.min) -> dict[date, int]:
    """For each day on which they took on the challenge or the puzzle: their streak that day."""
    if not player:
        return {}
    entries, answers = (
        rows.filter(player=player, daily__gte=since, streak__gt=0).values_list("daily", "streak")
        for rows in (DailyEntry.objects, DailyAnswer.objects)
    )
    return dict(sorted(entries.union(answers)))


def streak(player: Player | None, day: date) -> int:
    """Days in a row that the player has taken part. Today is not missed until it ends."""
    known = streaks(player, day - DAY)
    # Someone who has flown west may already have played what is now their tomorrow.
    return known[max(known)] if known else 0


def streak_with(player: Player, day: date) -> int:
    """What it is once they have taken part on this day."""
    known = streaks(player, day - DAY)
    return known.get(day) or known.get(day - DAY, 0) + 1


def best_streak(player: int | None) -> int:
    return max(streaks(player).values(), default=0)
