from collections.abc import Iterator
from typing import Any

from django.urls import reverse
from django.utils.translation import pgettext

from accounts.models import Player
from game.features import Feature, Panel, PlayerData, register
from game.models import Match
from game.modes import Action
from pazaak_site.moderation import news, sanctions
from pazaak_site.moderation.models import PERMISSION, Report, Sanction


def sanctions_of(player: Player) -> list[Any]:
    """A moderator's note on closing a report is not for the player."""
    own = Sanction.objects.filter(player=player).exclude(kind=Sanction.Kind.DISMISS)
    return list(own.values("kind", "reason", "old_name", "made_at", "until", "undone_at"))


@register
class Moderation(Feature):
    banners = [Panel(1, "moderation/banner.html")]
    settings_panels = [Panel(30, "moderation/settings.html")]
    notice_kinds = news.KINDS
    groups = {"Moderators": [PERMISSION]}
    # Reports about a player are their reporters' words, and are not told.
    player_data = [
        PlayerData(
            "reports_sent",
            Report,
            ("name_then", "kind", "note", "made_at"),
            False,
            None,
            "reporter",
        ),
        PlayerData("sanctions", Sanction, sanctions_of, keeps_guest=False),
    ]

    def asides(self, match: Match) -> Iterator[Action]:
        if match.clock and None not in match.player_ids:
            yield Action(pgettext("verb", "Report"), reverse("report_opponent", args=[match.code]))

    def tick(self) -> None:
        sanctions.lift_what_has_run_out()
