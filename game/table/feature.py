from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from accounts.models import Player
from game.features import (
    Feature,
    HomeTile,
    PlayerData,
    portraits_copied,
    register,
)
from game.models import DAY, CardSetting, Match, SideDeck
from game.table.shown_match import shown_match

MATCHES_SHOWN = 4


@register
class Tables(Feature):
    authors_may_edit = [CardSetting]
    player_data = [PlayerData("side_decks", SideDeck, ("mode", "cards"))]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        """Slow matches are many, and have a list of their own."""
        under_way = Match.objects.unfinished(player).filter(clock__lt=DAY).with_players()
        for match in under_way.order_by("-id")[:MATCHES_SHOWN]:
            shown = shown_match(match, match.seat_of(player))
            against = _("against {name}").format(name=shown.opponent.name)
            yield HomeTile(shown.title, against, shown.opponent.portrait_url, shown.address, 20)

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        return portraits_copied(Match, addresses)
