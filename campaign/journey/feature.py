from collections.abc import Iterator
from typing import Any

from django.db.models import Max, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import Player
from campaign.credits.models import with_ledgers
from campaign.journey import actions, economy
from campaign.journey.models import Campaign, ShopCard, Victory
from game.features import (
    Feature,
    Figure,
    HomeTile,
    ManualSection,
    NavLink,
    Panel,
    PlayerData,
    register,
)
from game.words.numbers import grouped


def _campaigns(player: Player) -> list[dict[str, Any]]:
    fields = ("level", "opponent__name", "matches_so_far", "match__code")
    return [
        row | {"opponents_beaten": list(Victory.objects.filter(campaign=row["id"]).values(*fields))}
        for row in with_ledgers(Campaign.objects.filter(player=player))
    ]


@register
class Journey(Feature):
    navigation = [NavLink(20, "campaign", gettext_lazy("Campaign"))]
    home_panels = [Panel(10, "campaign/journey/home.html")]
    authors_may_edit = [ShopCard]
    player_data = [
        PlayerData("campaigns", Campaign, _campaigns, on_a_leaderboard=Q(finished_at__isnull=False))
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        own = Campaign.objects.filter(player=player, match=None, is_current=True, finished_at=None)
        for campaign in own.select_related("opponent"):
            opponent = campaign.opponent.computer
            title = _("Campaign, level {level}").format(level=campaign.level)
            left = ngettext(
                "{name} has {count} credit left", "{name} has {count} credits left", campaign.purse
            ).format(name=opponent.name, count=grouped(campaign.purse))
            yield HomeTile(title, left, opponent.portrait_url, reverse("campaign"), 30)

    def profile(self, player: Player) -> Iterator[Figure]:
        own = Campaign.objects.filter(player=player)
        levels = own.aggregate(best=Max("level"), now=Max("level", filter=Q(is_current=True)))
        now, best, level = levels["now"] or 1, levels["best"] or 1, _("Level {level}")
        yield Figure(40, _("Campaign"), level.format(level=now), reverse("campaign"))
        finishes = own.filter(finished_at__isnull=False).order_by("retries", "matches_played")
        if finish := finishes.first():
            count = finish.matches_played
            won = ngettext("Won in {count} match", "Won in {count} matches", count)
            yield Figure(
                41, _("Best campaign"), won.format(count=count), reverse("campaign_finishes")
            )
        elif best > now:
            yield Figure(41, _("Best campaign"), level.format(level=best))

    def manual_sections(self) -> Iterator[ManualSection]:
        values = {
            "roster": actions.roster(),
            "credits": economy.STARTING_CREDITS,
            "buy_back": economy.BUY_BACK_PERCENT,
        }
        yield ManualSection(20, "campaign", _("Campaign"), "campaign/journey/manual.html", values)
