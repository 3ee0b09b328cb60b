from django.utils.translation import gettext as _

from game.models import HUMAN_SEAT, Match
from game.modes import register
from game.practice.mode import Practice
from game.review.second_try import MODE, first_own_step, start


@register
class SecondTry(Practice):
    key = MODE

    def title(self, match: Match) -> str:
        return _("Second try")

    def again(self, match: Match) -> Match:
        assert match.player0
        return start(match.player0, match, HUMAN_SEAT, first_own_step(match))
