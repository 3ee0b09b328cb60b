from typing import Any

from django.dispatch import receiver

from game.models import Match
from game.puzzles import mistakes
from game.review.analysis import Analysis
from game.review.stored import reviewed


@receiver(reviewed)
def note_its_mistakes(match: Match, analysis: Analysis, **kwargs: Any) -> None:
    mistakes.note(match, analysis)
