"""How everyone did on one day: ranked by goals, and then by accuracy."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count

from campaign.conditions.goals import judged
from campaign.daily.models import Daily, DailyAnswer, DailyEntry
from game.engine.moves import parse_move
from game.models import HUMAN_SEAT, Ending, Match
from game.review.analysis import accuracy_alone
from game.widgets.leaderboards import IS_ON_BOARDS
from game.words.teller import instruction

MEMBERS_SHOWN = 10
# Matches that ended before results were kept are scored this many at a time.
CAUGHT_UP_AT_ONCE = 20


class Bar(NamedTuple):
    label: str | int
    players: int
    is_own: bool


class Results(NamedTuple):
    """Equal results share a place. Guests have places too, but only members are named."""

    players: int
    place: int
    bars: list[Bar]
    members: list[tuple[int, DailyEntry]]


def score(entry: DailyEntry, match: Match) -> None:
    entry.goals = sum(goal.status == "met" for goal in judged(match, entry.daily.challenges))
    # Or the way to a perfect accuracy would be to quit after one good move.
    found = accuracy_alone(match.game.steps, HUMAN_SEAT) if match.ending == Ending.PLAYED else 0
    entry.accuracy = 100 if found is None else round(found)
    entry.save(update_fields=["goals", "accuracy"])


def of_the_challenge(daily: Daily, own: DailyEntry | None) -> Results:
    counted = DailyEntry.objects.filter(IS_ON_BOARDS, daily=daily, is_counted=True)
    if own and own.goals is None and own.match.ending:
        score(own, own.match)
    for entry in counted.filter(goals=None).exclude(match__ending="")[:CAUGHT_UP_AT_ONCE]:
        score(entry, entry.match)
    scored = counted.exclude(goals=None)
    groups = list(scored.values_list("goals", "accuracy").annotate(Count("id")).order_by())

    def place_of(entry: DailyEntry) -> int:
        result = (entry.goals or 0, entry.accuracy or 0)
        return 1 + sum(size for *other, size in groups if tuple(other) > result)

    by_goals = Counter[int | None]()
    for goals, _accuracy, size in groups:
        by_goals[goals] += size
    members = scored.filter(player__is_guest=False).select_related("player")
    return Results(
        by_goals.total(),
        place_of(own) if own and own.goals is not None else 0,
        [
            Bar(goals, by_goals[goals], own is not None and own.goals == goals)
            for goals in range(len(daily.challenges), -1, -1)
        ],
        [(place_of(e), e) for e in members.order_by("-goals", "-accuracy", "id")[:MEMBERS_SHOWN]],
    )


class Answers(NamedTuple):
    players: int
    right: int
    bars: list[Bar]


def of_the_puzzle(own: DailyAnswer) -> Answers:
    """Only for someone who has answered, since it gives the answer away."""
    answers = DailyAnswer.objects.filter(IS_ON_BOARDS, daily=own.daily_id)
    rows = list(
        answers.values_list("move", "is_right").annotate(n=Count("id")).order_by("-n", "move")
    )
    return Answers(
        sum(size for _move, _is_right, size in rows),
        sum(size for _move, is_right, size in rows if is_right),
        [Bar(instruction(parse_move(move)), size, move == own.move) for move, _right, size in rows],
    )
