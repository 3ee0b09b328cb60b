from django.urls import reverse
from django.utils.translation import gettext as _

from game import matches
from game.models import Match
from game.modes import Action, Mode, Outcome, register
from game.one_device import actions


@register
class OneDevice(Mode):
    key = actions.MODE
    restartable = True
    shows_form = False

    def title(self, match: Match) -> str:
        return _("On one device")

    def played_elsewhere(self, match: Match) -> str:
        return reverse("one_device_table", args=[match.code])

    def exit_url(self, match: Match) -> str:
        return reverse("one_device")

    def quit_cost(self, match: Match) -> str:
        return _("Whoever's turn it is loses the match. Nothing is at stake.")

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        again = Action(_("Play again"), reverse("restart", args=[match.code]), posts=True, key="r")
        return Outcome((again, Action(_("Change the set-up"), self.exit_url(match))))

    def again(self, match: Match) -> Match:
        assert match.player0
        deal = match.game.deal._replace(seed=matches.new_seed())
        return actions.under_way(match.player0) or actions.start(match.player0, match.names, deal)
