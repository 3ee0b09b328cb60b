from game.models import Match
from game.review.analysis import Analysis, analyse
from game.review.models import Review
from game.workers import think


def analysis_of(match: Match) -> Analysis:
    """Worked out the first time that it is wanted, and kept."""
    assert match.is_open
    if review := Review.objects.filter(match=match).first():
        return Analysis.load(review.analysis)
    analysis = think(analyse, match.game.steps, match.winner)
    Review.objects.bulk_create([Review(match=match, analysis=analysis)], ignore_conflicts=True)
    return analysis
