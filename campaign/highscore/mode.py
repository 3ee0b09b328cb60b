from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.credits.wagers import WageredMode
from campaign.highscore import actions
from campaign.highscore.models import Run
from game.engine.numbers import grouped
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Outcome, register


def _run_ended_by(match: Match) -> Run | None:
    broke = Run.objects.filter(ledger__match=match, credits=0, ended_at__isnull=False).first()
    is_last = broke and broke.ledger.latest("id").match_id == match.pk
    return broke if is_last else None


@register
class HighscoreMode(WageredMode):
    key = actions.MODE

    def title(self, match: Match) -> str:
        return _("Highscore")

    def exit_url(self, match: Match) -> str:
        ended = _run_ended_by(match) if match.ending else None
        return reverse("highscore_run", args=[ended.pk]) if ended else reverse("highscore")

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        lines = [self.money_line(match)]
        if ended := _run_ended_by(match):
            lines.append(
                _("The run is over, with a score of {best}.").format(best=grouped(ended.best))
            )
        onward = (Action(_("Continue"), self.exit_url(match)),)
        return Outcome(onward, tuple(lines), worth_keeping=match.winner == HUMAN_SEAT)
