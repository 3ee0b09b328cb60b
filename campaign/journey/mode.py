from django.urls import reverse

from campaign.amounts import credits_text
from campaign.journey import actions
from campaign.journey.models import Victory
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Mode, Outcome, register


@register
class CampaignMode(Mode):
    key = actions.MODE

    def exit_url(self, match: Match) -> str:
        return reverse("campaign")

    def quit_cost(self, match: Match) -> str:
        return f"You will lose your stake of {credits_text(match.stake)}."

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return (("Stake", f"{match.stake:,}"),)

    def settle(self, match: Match) -> None:
        actions.settle(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        won = match.winner == HUMAN_SEAT
        money = f"You {'win' if won else 'lose'} {credits_text(match.stake)}."
        victory = Victory.objects.select_related("opponent").filter(match=match).first()
        if victory is None:
            return Outcome((Action("Continue", reverse("campaign")),), (money,), worth_keeping=won)
        return Outcome(
            (Action("Continue", reverse("campaign")),),
            (f"{money} That was all they had.",),
            headline=f"{victory.opponent.name} is broke",
            quip=victory.opponent.broke,
            worth_keeping=True,
        )
