from collections.abc import Iterator
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from campaign.credits.models import with_ledgers
from campaign.highscore import economy
from campaign.highscore.models import ALL_TIME, Best, Run, Tier
from game.engine.numbers import grouped
from game.features import (
    Feature,
    Figure,
    HomeTile,
    ManualSection,
    Panel,
    PlayerData,
    register,
)


def _runs(player: Player) -> list[dict[str, Any]]:
    return with_ledgers(Run.objects.filter(player=player))


@register
class Highscore(Feature):
    home_panels = [Panel(30, "campaign/highscore/home.html")]
    authors_may_edit = [Tier]
    player_data = [
        PlayerData("highscore_runs", Run, _runs, on_a_leaderboard=Q()),
        PlayerData("highscore_bests", Best, ("period", "score", "at")),
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        for run in Run.objects.filter(player=player, match=None, ended_at=None):
            held = ngettext("You hold {count} credit", "You hold {count} credits", run.credits)
            detail = held.format(count=grouped(run.credits))
            yield HomeTile(_("Highscore"), detail, player.portrait_url, reverse("highscore"), 40)

    def profile(self, player: Player) -> Iterator[Figure]:
        best = Best.objects.filter(player=player, period=ALL_TIME).first()
        yield Figure(30, _("Highscore"), grouped(best.score if best else 0), reverse("highscore"))

    def manual_sections(self) -> Iterator[ManualSection]:
        values = {
            "tiers": Tier.objects.select_related("opponent"),
            "credits": economy.STARTING_CREDITS,
        }
        yield ManualSection(
            30, "highscore", _("Highscore"), "campaign/highscore/manual.html", values
        )
