from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.conditions.goals import judged
from campaign.credits.wagers import WageredMode
from campaign.journey import actions
from campaign.journey.actions import Purpose, played_for
from campaign.journey.models import StageMatch, Victory
from campaign.journey.track import MODE, Track
from game.engine.numbers import spelled
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Goal, Outcome, register
from game.words.authored import all_authored, authored


def _track(terms: StageMatch | None) -> Track | None:
    return Track.of(terms.campaign) if terms and terms.campaign else None


@register
class CampaignMode(WageredMode):
    key = MODE
    states_handicaps = True

    def title(self, match: Match) -> str:
        facts = all_authored(match.title_facts)
        if facts.get("is_play_test"):
            return _("Play test · {stage}").format(**facts)
        if "stage" in facts:
            return _("{stage} · {campaign}").format(**facts)
        if facts.get("world"):
            return _("Level {level} · {world} · Campaign").format(**facts)
        return _("Level {level} · Campaign").format(**facts) if facts else match.title

    def exit_url(self, match: Match) -> str:
        if (terms := played_for(match)) is None:
            return reverse("campaign")
        if not (terms.campaign and (track := _track(terms))):
            return reverse("campaigns")
        is_aside = terms.stage_id != terms.campaign.stage_id or terms.purpose == Purpose.REPLAY
        return track.url("campaign_stage", terms.stage) if terms.stage and is_aside else track.url()

    def quit_cost(self, match: Match) -> str:
        if match.stake:
            return super().quit_cost(match)
        if (terms := played_for(match)) and terms.purpose == Purpose.REPLAY:
            return _("This match will earn no medal. The medals that you have stay yours.")
        return _("It counts as a match lost. You lose no credits, and can try again.")

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return super().facts(match) if match.stake else ()

    def goals(self, match: Match) -> tuple[Goal, ...]:
        terms = played_for(match)
        if terms is None or not terms.challenges:
            return ()
        return tuple(_worded(goal, terms, match) for goal in judged(match, terms.challenges))

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        terms, won = played_for(match), match.winner == HUMAN_SEAT
        lines = (self.money_line(match),) if match.stake else ()
        victory = Victory.objects.select_related("opponent", "stage").filter(match=match).first()
        if victory:
            return _passed(victory, lines)
        choices = [Action(_("Continue"), self.exit_url(match))]
        if terms and terms.stage and not match.stake and (track := _track(terms)):
            again = track.url("campaign_stage_play", terms.stage)
            choices = [
                Action(_("Try again"), again, posts=True, key="r"),
                Action(_("Leave the table"), self.exit_url(match)),
            ]
            if won and terms.purpose == Purpose.MATCH:
                lines = (_("You won, but not as this table asks."),)
        earned = len(terms.new_ranks) if terms else 0
        headline = ngettext("You earn {count} medal", "You earn {count} medals", earned)
        return Outcome(
            tuple(choices),
            lines,
            headline=headline.format(count=spelled(earned)) if earned and not match.stake else "",
            worth_keeping=won,
        )


def _worded(goal: Goal, terms: StageMatch, match: Match) -> Goal:
    if not goal.rank:
        return goal._replace(title=_("To pass"))
    goal = goal._replace(is_optional=terms.purpose != Purpose.REPLAY)
    if match.ending and goal.status == "met":
        is_new = goal.rank in terms.new_ranks
        return goal._replace(note=_("New!") if is_new else _("Already yours.") * goal.is_held)
    return goal


def _passed(victory: Victory, money: tuple[str, ...]) -> Outcome:
    track = Track.of(victory.campaign)
    onward = (Action(_("Continue"), track.url("campaign_stage_won", victory.stage)),)
    if not money:
        headline = _("{name} is beaten").format(name=authored(victory.opponent))
        return Outcome(onward, headline=headline, worth_keeping=True)
    return Outcome(
        onward,
        (" ".join((*money, _("That was all they had."))),),
        headline=_("{name} is broke").format(name=authored(victory.opponent)),
        occasion="cleaned_out",
        worth_keeping=True,
    )
