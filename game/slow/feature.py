from collections.abc import Iterator
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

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
from game.live.models import SlowStanding
from game.live.ratings import rating_chart, rating_in_words
from game.slow import actions, deadlines, news


@register
class SlowMatches(Feature):
    online_tabs = [NavLink(20, "slow_matches", pgettext_lazy("matches", "Slow"))]
    notice_kinds = news.KINDS
    player_data = [
        PlayerData("slow_standing", SlowStanding, ("wins", "losses", "rating"), keeps_guest=False)
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        own = actions.under_way(player).filter(actions.is_turn_of(player)).with_players()
        if not (waiting := list(own)):
            return
        first = waiting[0]
        other = first.players[1 - (first.seat_of(player) or 0)] or player
        assert first.deadline
        title = ngettext(
            "Your turn in {count} slow match", "Your turn in {count} slow matches", len(waiting)
        ).format(count=len(waiting))
        detail = f"{other.username} · {news.time_left(first.deadline)}"
        yield HomeTile(title, detail, other.portrait_url, first.get_absolute_url(), 15)

    def public_profile(self, player: Player) -> Iterator[Figure | Panel]:
        record = SlowStanding.objects.filter(player=player).first()
        if record and (chart := rating_chart(record)):
            yield Figure(12, _("Slow rating"), rating_in_words(record))
            values = {"title": _("Slow matches"), "record": record, "chart": chart}
            yield Panel(11, "game/live/rating.html", values)

    def manual_sections(self) -> Iterator[ManualSection]:
        values = {"hours": deadlines.REMINDED_WITH // timedelta(hours=1)}
        yield ManualSection(52, "slow", _("Slow matches"), "game/slow/manual.html", values)

    def tick(self) -> None:
        deadlines.keep_deadlines()
