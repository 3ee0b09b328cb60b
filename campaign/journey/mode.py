from django.urls import reverse

from campaign.journey import actions
from campaign.journey.models import Victory
from campaign.wagers import WageredMode
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Outcome, register


@register
class CampaignMode(WageredMode):
    key = actions.MODE

    def exit_url(self, match: Match) -> str:
        return reverse("campaign")

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        won = match.winner == HUMAN_SEAT
        money = self.money_line(match)
        victory = Victory.objects.select_related("opponent").filter(match=match).first()
        if victory is None:
            return Outcome((Action("Continue", reverse("campaign")),), (money,), worth_keeping=won)
        return Outcome(
            (Action("Continue", reverse("campaign_victory", args=[victory.level])),),
            (f"{money} That was all they had.",),
            headline=f"{victory.opponent.name} is broke",
            quip=victory.opponent.broke,
            worth_keeping=True,
        )
