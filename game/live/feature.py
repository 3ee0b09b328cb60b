from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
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
from game.live import absence, clock, levels
from game.live.models import LiveTable, OnlineCard, Presence, RankedResult, Standing
from game.live.ratings import rating_chart, rating_in_words
from game.live.reminders import undealt_tables
from game.models import Match


def _rating_changes(player: Player) -> list[dict[str, Any]]:
    def changes(column: str, sign: int, **side: Player) -> list[dict[str, Any]]:
        found = RankedResult.objects.filter(**side).values("match__code", "day", "is_slow", column)
        return [{"change": sign * row.pop(column), **row} for row in found]

    both = changes("gained", 1, winner=player) + changes("lost", -1, loser=player)
    return sorted(both, key=lambda change: change["day"])


def _tables(player: Player) -> list[Any]:
    own = LiveTable.objects.filter(Q(player0=player) | Q(player1=player))
    return list(own.values("code", "kind", "house_rules", "clock", "equal_decks", "created_at"))


@register
class Online(Feature):
    navigation = [
        NavLink(50, "lobby", gettext_lazy("Online"), "/players/ /events/", "game/live/badge.html")
    ]
    online_tabs = [NavLink(10, "lobby", gettext_lazy("Lobby"))]
    home_panels = [Panel(40, "game/live/home.html")]
    banners = [Panel(10, "game/live/banner.html")]
    notice_kinds = {absence.LOST_WHILE_AWAY: absence.in_words}
    authors_may_edit = [OnlineCard]
    # A guest who has played a person is kept for that match.
    player_data = [
        PlayerData(
            "standing", Standing, ("wins", "losses", "level_wins", "rating"), keeps_guest=False
        ),
        PlayerData("rating_changes", RankedResult, _rating_changes, keeps_guest=False),
        PlayerData("live_tables", LiveTable, _tables, keeps_guest=False),
        PlayerData("last_online", Presence, ("at",), keeps_guest=False),
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        for each in undealt_tables(player):
            portrait, address = (each.other or player).portrait_url, each.table.get_absolute_url()
            yield HomeTile(_("Your table"), each.text, portrait, address, 10)

    def profile(self, player: Player) -> Iterator[Figure | Panel]:
        standing = levels.standing_of(player)
        progress = levels.Progress.after(standing.level_wins)
        if not player.is_guest:
            yield Figure(10, _("Online level"), str(progress.level), reverse("lobby"))
        yield Panel(10, "game/live/profile.html", {"standing": standing, "progress": progress})

    def public_profile(self, player: Player) -> Iterator[Figure | Panel]:
        standing = levels.standing_of(player)
        yield Figure(10, _("Level"), str(levels.Progress.after(standing.level_wins).level))
        yield Figure(11, _("Rating"), rating_in_words(standing))
        if chart := rating_chart(standing):
            values = {"title": _("Live matches"), "record": standing, "chart": chart}
            yield Panel(10, "game/live/rating.html", values)

    def manual_sections(self) -> Iterator[ManualSection]:
        unlocks = levels.unlocks()
        values = {
            "levels": [
                (
                    level,
                    levels.wins_for(level),
                    [card for card, row in unlocks if row.level == level],
                )
                for level in sorted({row.level for card, row in unlocks})
            ],
            "wins_a_day": levels.WINS_A_DAY,
            "misses": clock.MISSES_THAT_FORFEIT,
            "grace": clock.GRACE.seconds,
        }
        yield ManualSection(50, "online", _("Online"), "game/live/manual.html", values)

    def way_back(self, request: HttpRequest, restarted: Match | None) -> str:
        """Someone who practises while they wait for an opponent keeps their place."""
        code = request.POST.get("queued_at", "")
        if not (code.isascii() and code.isalnum()):
            return ""
        if restarted is None:
            return reverse("live_table", args=[code])
        return f"{reverse('live_meanwhile', args=[code])}?match={restarted.code}"

    def prune(self, idle_since: datetime) -> None:
        unvisited = Q(seen0=None) | Q(seen0__lt=idle_since)
        LiveTable.objects.filter(unvisited, is_playing=False, created_at__lt=idle_since).delete()
