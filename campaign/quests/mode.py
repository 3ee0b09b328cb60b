from django.urls import reverse

from campaign.quests import actions
from campaign.quests.conditions import counted
from game.models import Match
from game.modes import Action, Goal, Mode, Outcome, register


@register
class QuestMode(Mode):
    key = actions.MODE
    restartable = True

    def exit_url(self, match: Match) -> str:
        return reverse("quests")

    def quit_cost(self, match: Match) -> str:
        return "This attempt will earn no medal. The medals that you have stay yours."

    def goals(self, match: Match) -> tuple[Goal, ...]:
        fresh = match.attempt.new_ranks
        return tuple(
            goal._replace(note="New!" if goal.rank in fresh else "Already yours.")
            if match.ending and goal.status == "met"
            else goal
            for goal in actions.goals(match)
        )

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def again(self, match: Match) -> Match:
        return actions.start_attempt(match.attempt.player, match.attempt.quest)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        earned = len(match.attempt.new_ranks)
        return Outcome(
            (
                Action("Try again", reverse("restart", args=[match.code]), posts=True, key="r"),
                Action("All quests", reverse("quests")),
            ),
            headline=f"You earn {counted(earned, 'medal')}" if earned else "",
            worth_keeping=bool(earned),
        )
