"""What a template is told about a match. It is never handed the row, which holds the deal."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.engine.state import Pair
from game.models import Match, portrait_url
from game.modes import mode_of
from game.table.characters import as_shown


class SeatedPlayer(NamedTuple):
    name: str
    portrait_url: str


class ShownMatch(NamedTuple):
    code: str
    title: str
    address: str
    version: int
    started_at: datetime
    is_over: bool
    is_public: bool
    has_clock: bool
    allows_auto_stand: bool
    opponent: SeatedPlayer
    was_won: bool


def shown_match(match: Match, seat: int | None) -> ShownMatch:
    return ShownMatch(
        match.code,
        mode_of(match).title(match),
        match.get_absolute_url(),
        match.version,
        match.started_at,
        bool(match.ending),
        match.is_public,
        bool(match.clock),
        match.allows_auto_stand,
        seated_players(match, seat)[1],
        seat is not None and match.winner == seat,
    )


def names_of(match: Match) -> Pair[str]:
    """As `Match.names`, which records use, but in the reader's language."""
    first, second = (p.username if p else None for p in match.players)
    if computer := match.opponent:
        second = as_shown(computer).name
    return first or _("A former player"), second or _("A former player")


def seated_players(match: Match, seat: int | None) -> list[SeatedPlayer]:
    """The viewer's side first."""
    portraits = [player.portrait if player else "player-1" for player in match.players]
    if match.opponent:
        portraits[1] = match.opponent.portrait
    near, names = seat or 0, names_of(match)
    return [
        SeatedPlayer(_("You") if at == seat else names[at], portrait_url(portraits[at]))
        for at in (near, 1 - near)
    ]
