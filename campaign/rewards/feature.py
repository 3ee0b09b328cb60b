from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from campaign.rewards import earning
from campaign.rewards.holdings import by_rank, piles
from campaign.rewards.models import Reward, Unlock
from game.features import Feature, Figure, Highlight, Panel, PlayerData, register
from game.models import Match


@register
class Rewards(Feature):
    authors_may_edit = [Reward]
    player_data = [PlayerData("rewards", Unlock, ("reward__name", "match__code"))]

    def profile(self, player: Player) -> Iterator[Figure | Panel]:
        held = sum(pile.size for pile in piles(player.pk))
        yield Figure(20, _("Medals"), str(held), reverse("medals"))
        yield Panel(5, "campaign/rewards/next.html")

    def public_profile(self, player: Player) -> Iterator[Figure | Panel]:
        held, address = piles(player.pk), reverse("medals_of", args=[player.pk])
        yield Figure(20, _("Medals"), str(sum(pile.size for pile in held)), address)
        if held:
            values = {"by_rank": by_rank(held), "address": address}
            yield Panel(20, "campaign/rewards/public.html", values)

    def highlights(self, match: Match, player: Player) -> Iterator[Highlight]:
        found = earning.just_earned(player, match)
        if found := found or earning.next_in_sight(earning.standings(player.pk)):
            yield found
