from copy import copy

from django.urls import reverse
from django.utils.translation import gettext as _

from game.dares.actions import MODE
from game.dares.models import DareEntry
from game.models import HUMAN_SEAT, Match
from game.modes import Action, ComingSet, Mode, Outcome, mode_of, register
from game.review.analysis import accuracy_alone


@register
class DareMode(Mode):
    key = MODE

    def title(self, match: Match) -> str:
        return _("Beat my deal")

    def exit_url(self, match: Match) -> str:
        entry = _entry(match)
        return entry.dare.get_absolute_url() if entry else reverse("home")

    def quit_cost(self, match: Match) -> str:
        return _("That ends your one try at this deal.")

    def coming_draws(self, match: Match) -> tuple[ComingSet, ...]:
        """The friend is shown as much as the sender was."""
        if not (match.game.deal.script.draws and (entry := _entry(match))):
            return ()
        as_sent = copy(entry.dare.match)
        as_sent.game = match.game
        return mode_of(as_sent).coming_draws(as_sent)

    def settle(self, match: Match) -> None:
        accuracy = accuracy_alone(match.game.steps, HUMAN_SEAT)
        DareEntry.objects.filter(match=match).update(accuracy=accuracy)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        label = _("Compare the results") if _entry(match) else _("Home")
        return Outcome((Action(label, self.exit_url(match)),))


def _entry(match: Match) -> DareEntry | None:
    """There is none once the match that was sent has been deleted."""
    return DareEntry.objects.filter(match=match).select_related("dare").first()
