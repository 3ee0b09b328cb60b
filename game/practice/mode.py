from django.urls import reverse
from django.utils.translation import gettext as _

from game import matches
from game.models import Match
from game.modes import Action, Mode, Outcome, register
from game.practice.actions import MODE, start


@register
class Practice(Mode):
    key = MODE
    restartable = True
    has_coach = True

    def title(self, match: Match) -> str:
        return _("Practice")

    def exit_url(self, match: Match) -> str:
        return reverse("home")

    def quit_cost(self, match: Match) -> str:
        return _("It is only practice: the match ends, and it costs you nothing.")

    def shares_its_deal(self, match: Match) -> bool:
        return match.mode == MODE

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        return Outcome(
            (
                Action(_("Play again"), reverse("restart", args=[match.code]), posts=True, key="r"),
                Action(_("Change the set-up"), reverse("practice")),
                Action(_("Home"), reverse("home")),
            )
        )

    def again(self, match: Match) -> Match:
        assert match.player0 and match.opponent
        return start(
            match.player0, match.opponent, match.game.deal._replace(seed=matches.new_seed())
        )
