from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.conditions.goals import judged
from campaign.daily import actions
from game.errors import RefusedError
from game.models import Match
from game.modes import Action, Goal, Mode, Outcome, register


@register
class DailyMode(Mode):
    key = actions.MODE
    restartable = True

    def title(self, match: Match) -> str:
        facts = match.title_facts
        return _("Daily · {quest}").format(**facts) if facts else match.title

    def exit_url(self, match: Match) -> str:
        return match.daily_entry.result_url

    def quit_cost(self, match: Match) -> str:
        return self.restart_cost(match) or _(
            "This attempt is not counted, so it costs you nothing."
        )

    def restart_cost(self, match: Match) -> str:
        return (
            _("That spends the day's one counted attempt.") if match.daily_entry.is_counted else ""
        )

    def goals(self, match: Match) -> tuple[Goal, ...]:
        return judged(match, match.daily_entry.daily.challenges)

    def check_restart(self, match: Match) -> None:
        if match.daily_entry.daily_id != actions.this_day():
            raise RefusedError(_("That day's challenge has closed, so it cannot be begun again."))

    def again(self, match: Match) -> Match:
        self.check_restart(match)
        return actions.start(match.daily_entry.player)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        entry = match.daily_entry
        again = Action(_("Replay it, uncounted"), reverse("restart", args=[match.code]), True, "r")
        if entry.daily_id != actions.this_day():
            again = Action(_("Today's challenge"), reverse("daily"))
        return Outcome(
            (Action(_("See your result"), entry.result_url), again),
            () if entry.is_counted else (_("This attempt was not counted."),),
            worth_keeping=entry.streak > 1,
        )
