from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.quests import actions, puzzles
from campaign.quests.chapters import next_quest
from campaign.quests.models import Attempt, Like, Quest
from game.engine.numbers import spelled
from game.models import HUMAN_SEAT, Match
from game.modes import Action, ComingSet, Goal, Mode, Outcome, register
from game.words.authored import all_authored, authored


def _with_its_medal(goal: Goal, attempt: Attempt, match: Match) -> Goal:
    if attempt.quest_id is None:
        note = _("The quest has been removed, so there is no medal for it.")
        return goal._replace(is_held=False, note=note if goal.status == "met" else goal.note)
    if match.ending and goal.status == "met":
        return goal._replace(
            note=_("New!") if goal.rank in attempt.new_ranks else _("Already yours.")
        )
    return goal


@register
class QuestMode(Mode):
    key = actions.MODE
    restartable = True

    def title(self, match: Match) -> str:
        facts = all_authored(match.title_facts)
        if facts.get("is_play_test"):
            return _("Play test · {quest}").format(**facts)
        return str(facts.get("quest", match.title))

    def exit_url(self, match: Match) -> str:
        if match.attempt.is_play_test and match.attempt.quest_id:
            return reverse("admin:campaign_quest_change", args=[match.attempt.quest_id])
        return reverse("quests")

    def quit_cost(self, match: Match) -> str:
        return _("This attempt will earn no medal. The medals that you have stay yours.")

    def goals(self, match: Match) -> tuple[Goal, ...]:
        attempt = match.attempt
        if attempt.is_play_test:
            return actions.goals(match)
        return tuple(_with_its_medal(goal, attempt, match) for goal in actions.goals(match))

    def coming_draws(self, match: Match) -> tuple[ComingSet, ...]:
        return puzzles.coming_draws(match.game) if match.attempt.shows_draws else ()

    def shares_its_deal(self, match: Match) -> bool:
        return not match.attempt.is_play_test

    def tools_template(self, match: Match) -> str:
        return "campaign/quests/puzzle_tools.html" if puzzles.is_puzzle(match.game.deal) else ""

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def check_restart(self, match: Match) -> None:
        attempt = match.attempt
        actions.check_open(attempt.player, attempt.quest, play_test=attempt.is_play_test)

    def again(self, match: Match) -> Match:
        attempt = match.attempt
        aim, play_test = actions.aim_of(attempt), attempt.is_play_test
        return actions.start_attempt(attempt.player, attempt.quest, play_test=play_test, aim=aim)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        attempt, quest, won = match.attempt, match.attempt.quest, match.winner == HUMAN_SEAT
        passage = authored(quest.winning_text) if quest and won else ""
        choices = _second_tries(match)
        if attempt.is_play_test:
            back = Action(_("Back to the editor"), self.exit_url(match))
            return Outcome((*choices, back), passage=passage)
        onward, asides = [Action(_("All quests"), self.exit_url(match))], []
        if quest and quest.is_on_offer:
            if won and (following := next_quest(attempt.player, quest)):
                choices.insert(0, Action(_("Next quest"), following.get_absolute_url(), key="n"))
            onward, asides = choices, [*_asides(match, quest), *onward]
        earned = len(attempt.new_ranks)
        headline = ngettext("You earn {count} medal", "You earn {count} medals", earned)
        return Outcome(
            tuple(onward),
            headline=headline.format(count=spelled(earned)) if earned else "",
            worth_keeping=bool(earned),
            asides=tuple(asides),
            passage=passage,
        )


def _second_tries(match: Match) -> list[Action]:
    found = [Action(_("Try again"), reverse("restart", args=[match.code]), posts=True, key="r")]
    if puzzles.is_puzzle(match.game.deal) and puzzles.before_the_last_move(match.game):
        back = Action(_("Take back"), reverse("take_back", args=[match.code]), posts=True, key="u")
        found.insert(int(match.winner == HUMAN_SEAT), back)
    return found


def _asides(match: Match, quest: Quest) -> list[Action]:
    liking = Action(_("Like this quest"), reverse("like_quest", args=[match.code]), posts=True)
    if Like.objects.filter(player=match.attempt.player_id, quest=quest).exists():
        liking = Action(_("Take back your like"), f"{liking.url}?liked=no", posts=True)
    return [liking, Action(_("Pick a medal"), f"{quest.get_absolute_url()}#medals")]
