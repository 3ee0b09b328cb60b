from django.utils.translation import gettext as _

from game.engine.state import Moved
from game.models import HUMAN_SEAT, Ending, Match
from game.modes import register
from game.practice.mode import Practice
from game.review.second_try import MODE, start


@register
class SecondTry(Practice):
    key = MODE

    def title(self, match: Match) -> str:
        return _("Second try")

    def again(self, match: Match) -> Match:
        assert match.player0
        return start(match.player0, match, HUMAN_SEAT, _first_own_step(match))


def _first_own_step(match: Match) -> int:
    """Where the replayed moves end. The version counts the person's own, and a resignation."""
    steps = match.game.steps
    moves = [
        i for i, s in enumerate(steps) if isinstance(s.event, Moved) and s.event.seat == HUMAN_SEAT
    ]
    own = match.version - (match.ending == Ending.RESIGNED)
    return moves[-own] if own else len(steps)
