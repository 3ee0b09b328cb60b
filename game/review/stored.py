"""Reviews are worked out once for each version of the analysis and the evaluator, and kept."""

import hashlib
from collections.abc import Iterable
from functools import cache

from django.dispatch import Signal

from game.bots.evaluator.network import TWIST_WEIGHTS, WEIGHTS
from game.jobs.kinds import let_go_of_the_database
from game.models import Match
from game.review.analysis import Analysis, analyse
from game.review.models import Review

# Raise this with any change to what `analyse` returns.
ANALYSIS_FORMAT = 3
# Sent with `match` and `analysis` when a review has been worked out, before it is stored.
reviewed = Signal()


@cache
def review_version() -> str:
    weights = WEIGHTS.read_bytes() + TWIST_WEIGHTS.read_bytes()
    return f"{ANALYSIS_FORMAT}-{hashlib.sha256(weights).hexdigest()[:12]}"


def stored_analyses(matches: Iterable[Match]) -> dict[int, Analysis]:
    """Those that are up to date, by their match's id."""
    reviews = Review.objects.filter(match__in=matches, version=review_version())
    return {review.match_id: Analysis.load(review.analysis) for review in reviews}


def analysis_of(match: Match) -> Analysis:
    """It thinks if it must, so a page asks for a job instead."""
    assert match.is_public and match.winner is not None
    if found := stored_analyses([match]):
        return found[match.pk]
    let_go_of_the_database()
    analysis = analyse(match.game.steps, match.winner)
    reviewed.send(Review, match=match, analysis=analysis)
    Review.objects.bulk_create(
        [Review(match=match, analysis=analysis, version=review_version())],
        update_conflicts=True,
        unique_fields=["match"],
        update_fields=["analysis", "version"],
    )
    return analysis
