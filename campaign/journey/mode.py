from django.urls import reverse
from django.utils.translation import gettext as _

from campaign.credits.wagers import WageredMode
from campaign.journey import actions
from campaign.journey.models import Victory
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Outcome, register


@register
class CampaignMode(WageredMode):
    key = actions.MODE

    def title(self, match: Match) -> str:
        facts = match.title_facts
        if facts.get("world"):
            return _("Level {level} · {world} · Campaign").format(**facts)
        return _("Level {level} · Campaign").format(**facts) if facts else match.title

    def exit_url(self, match: Match) -> str:
        return reverse("campaign")

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        won = match.winner == HUMAN_SEAT
        money = self.money_line(match)
        victory = Victory.objects.select_related("opponent").filter(match=match).first()
        if victory is None:
            return Outcome(
                (Action(_("Continue"), reverse("campaign")),), (money,), worth_keeping=won
            )
        return Outcome(
            (Action(_("Continue"), reverse("campaign_victory", args=[victory.level])),),
            (" ".join((money, _("That was all they had."))),),
            headline=_("{name} is broke").format(name=victory.opponent.name),
            occasion="cleaned_out",
            worth_keeping=True,
        )
