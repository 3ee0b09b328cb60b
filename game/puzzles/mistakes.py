"""A player's own mistakes: noting them from a review, and spacing them out as puzzles."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from game.bots.evaluator.search import judge_all
from game.bots.puzzles.themes import theme_of
from game.engine.view import view_for
from game.models import Match
from game.modes import mode_of
from game.puzzles.models import Mistake, StudiedMatch
from game.review.analysis import GRADES, Analysis

# How long it rests after a wrong answer, and after each right one in a row. Then it is learned.
RESTS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=4))
MATCHES_COUNTED = 30


def note(match: Match, analysis: Analysis) -> None:
    """Scripted draws are left out, since the player may have known more than the evaluator."""
    if not mode_of(match).shows_form or match.game.deal.script.draws:
        return
    for seat, player in enumerate(match.player_ids):
        if player is None or analysis.accuracy(seat) is None:
            continue
        errors = analysis.errors(seat)
        views = [view_for(match.game.steps[error.step - 1].state, seat) for error in errors]
        themes = list(map(theme_of, views, judge_all(views)))
        with transaction.atomic():
            if not Player.objects.select_for_update(no_key=True).filter(pk=player).exists():
                continue
            studied, is_new = StudiedMatch.objects.get_or_create(player_id=player, match=match)
            Mistake.objects.bulk_create(
                Mistake(
                    studied=studied,
                    step=error.step,
                    theme=theme,
                    points=error.points,
                    due_at=timezone.now() if error.lost >= GRADES["mistake"] else None,
                )
                for error, theme in zip(errors, themes, strict=True)
                if is_new
            )


def of(player: Player | None) -> QuerySet[Mistake]:
    return Mistake.objects.filter(studied__player=player) if player else Mistake.objects.none()


def next_due(player: Player | None) -> Mistake | None:
    return of(player).filter(due_at__lte=timezone.now()).order_by("-points", "id").first()


def answer(mistake: Mistake, *, is_right: bool) -> None:
    """An answer before it is due changes nothing, and so neither does a second press."""
    now, right = timezone.now(), (mistake.right_in_a_row + 1) * is_right
    due = Mistake.objects.filter(pk=mistake.pk, due_at__lte=now)
    due.update(right_in_a_row=right, due_at=now + RESTS[right] if right < len(RESTS) else None)
    mistake.refresh_from_db()


class Summary(NamedTuple):
    due: int
    learned: int
    next_at: datetime | None


def summary(player: Player | None) -> Summary:
    now = timezone.now()
    return Summary(
        **of(player).aggregate(
            due=Count("id", filter=Q(due_at__lte=now)),
            learned=Count("id", filter=Q(right_in_a_row=len(RESTS))),
            next_at=Min("due_at"),
        )
    )


def recent_losses(player: Player) -> list[tuple[datetime, Counter[str]]]:
    """For each of the latest reviewed matches, oldest first: when it was, and points by theme."""
    latest = StudiedMatch.objects.filter(player=player).order_by("-match_id")[:MATCHES_COUNTED]
    found = {pk: (at, Counter[str]()) for pk, at in latest.values_list("pk", "match__started_at")}
    rows = Mistake.objects.filter(studied__in=found).values_list("studied", "theme", "points")
    for studied, theme, points in rows:
        found[studied][1][theme] += points
    return list(reversed(found.values()))
