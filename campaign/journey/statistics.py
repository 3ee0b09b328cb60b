"""How far players get, for a campaign's authors."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaign.journey.models import Campaign, StageAward, StageMatch, Storyline, Victory

GIVEN_UP_AFTER = timedelta(days=14)


class Reach(NamedTuple):
    """Counts of players. One who has passed a stage in any run has not given up there."""

    reached: int = 0
    passed: int = 0
    gave_up: int = 0


def _runs(storyline: Storyline) -> QuerySet[Campaign]:
    return Campaign.objects.filter(storyline=storyline, is_play_test=False)


def stages_played(storyline: Storyline) -> set[int | None]:
    """Those that cannot be deleted."""
    runs = _runs(storyline)
    won = Victory.objects.filter(campaign__in=runs).order_by()
    tried = StageMatch.objects.filter(campaign__in=runs)
    held = StageAward.objects.filter(stage__storyline=storyline)
    return {
        pk
        for rows in (runs, won, tried, held)
        for pk in rows.values_list("stage", flat=True).distinct()
    }


def reach_by_stage(storyline: Storyline) -> dict[int, Reach]:
    """A side table is reached by playing at it."""
    runs = _runs(storyline)
    won = Victory.objects.filter(campaign__in=runs).order_by()
    is_over = Q(is_current=False) | Q(played_at__lt=timezone.now() - GIVEN_UP_AFTER)
    has_passed = won.filter(stage=OuterRef("stage"), campaign__player=OuterRef("player"))
    waiting = runs.filter(~Exists(has_passed))
    has_passed = won.filter(stage=OuterRef("stage"), campaign__player=OuterRef("campaign__player"))
    aside = StageMatch.objects.filter(~Exists(has_passed), campaign__in=runs, stage__kind="side")
    left_aside = aside.filter(campaign__in=runs.filter(is_over | Q(finished_at__isnull=False)))
    found: dict[int, Reach] = defaultdict(Reach)
    for rows, player, (reached, passed, gave_up) in (
        (won, "campaign__player", (1, 1, 0)),
        (waiting, "player", (1, 0, 0)),
        (waiting.filter(is_over), "player", (0, 0, 1)),
        (aside, "campaign__player", (1, 0, 0)),
        (left_aside, "campaign__player", (0, 0, 1)),
    ):
        for stage, count in rows.values_list("stage").annotate(Count(player, distinct=True)):
            old = found[stage]
            found[stage] = Reach(
                old.reached + reached * count,
                old.passed + passed * count,
                old.gave_up + gave_up * count,
            )
    return found
