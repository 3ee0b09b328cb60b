from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.conditions.goals import judged, medals_earned
from campaign.daily import actions, results
from game.errors import RefusedError
from game.models import Match
from game.modes import Action, Goal, Mode, Outcome, register
from game.words.authored import all_authored


@register
class DailyMode(Mode):
    key = actions.MODE
    restartable = True

    def title(self, match: Match) -> str:
        facts = all_authored(match.title_facts)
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
        goals = judged(match, match.daily_entry.daily.challenges)
        return tuple(goal._replace(is_medal=False) for goal in goals)

    def settle(self, match: Match) -> None:
        if (entry := match.daily_entry).is_counted:
            results.score(entry, match)
            medals_earned.send(DailyMode, player_id=entry.player_id, match=match)

    def check_restart(self, match: Match) -> None:
        assert match.closed_until
        if match.daily_entry.is_counted and match.closed_until <= timezone.now():
            raise RefusedError(
                _("That day's challenge has closed. You can play it, uncounted, from its page.")
            )

    def again(self, match: Match) -> Match:
        assert match.closed_until
        entry = match.daily_entry
        return actions.start_on(entry.player, entry.daily, match.closed_until)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        entry = match.daily_entry
        again = Action(_("Replay it, uncounted"), reverse("restart", args=[match.code]), True, "r")
        if match.is_public:  # its day is over
            again = Action(_("Today's challenge"), reverse("daily"))
        first = _("See your result") if entry.is_counted else _("See the day's results")
        return Outcome(
            (Action(first, entry.result_url), again),
            () if entry.is_counted else (_("This attempt was not counted."),),
            worth_keeping=entry.streak > 1,
        )
