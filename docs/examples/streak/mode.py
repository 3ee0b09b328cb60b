from django.urls import reverse
from django.utils.translation import gettext as _

from game.models import HUMAN_SEAT, Match
from game.modes import Action, Mode, Outcome, register

from . import actions
from .models import Streak


@register
class StreakMode(Mode):
    key = actions.MODE

    def title(self, match: Match) -> str:
        return _("Streak, match {number}").format(**match.title_facts)

    def exit_url(self, match: Match) -> str:
        return reverse("streak")

    def quit_cost(self, match: Match) -> str:
        return _("Your streak ends.")

    def settle(self, match: Match) -> None:
        wins = match.title_facts["number"] if match.winner == HUMAN_SEAT else 0
        Streak.objects.update_or_create(player_id=match.player0_id, defaults={"wins": wins})

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        return Outcome((Action(_("Next match"), reverse("streak"), posts=True),))
