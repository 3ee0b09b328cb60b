"""What a template is told about a match. It is never handed the row, which holds the deal."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import PORTRAITS
from game.engine.state import Pair
from game.models import COMPUTER_SEAT, HUMAN_SEAT, Ending, Match, portrait_url
from game.modes import mode_of
from game.rooms import room_named
from game.talk.characters import as_shown
from game.words.authored import authored
from game.words.teller import Teller
from game.words.twists import twist_line


class SeatedPlayer(NamedTuple):
    name: str
    portrait_url: str
    title: str = ""
    card_back: str = ""
    felt: str = ""
    profile_url: str = ""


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
    allows_auto_draw: bool
    is_slow: bool = False
    was_stopped: bool = False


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
        seat is not None and match.winner == seat and match.ending != Ending.STOPPED,
        match.may_auto_draw,
        match.is_slow,
        match.ending == Ending.STOPPED,
    )


def room_of(match: Match) -> str:
    return room_named(match.opponent.room if match.opponent else "")


def names_of(match: Match) -> Pair[str]:
    """As `Match.names`, which records use, but in the reader's language."""
    first, second = match.seat_names or (p.username if p else None for p in match.players)
    if computer := match.opponent:
        second = as_shown(computer).name
    return first or _("A former player"), second or _("A former player")


def twist_of(match: Match, seat: int | None) -> str:
    teller = Teller(names_of(match), seat)
    return twist_line(match.game.deal, teller, with_handicaps=mode_of(match).states_handicaps)


def told_apart(portraits: Sequence[str], keeper: int) -> list[str]:
    """If both seats have chosen the same portrait, the one that is not `keeper` borrows another."""
    shown = list(portraits)
    if shown[0] == shown[1] and shown[0] in PORTRAITS:
        shown[1 - keeper] = PORTRAITS[PORTRAITS.index(shown[0]) - 1]
    return shown


def seated_players(match: Match, seat: int | None) -> list[SeatedPlayer]:
    """The viewer's side first."""
    near, names = seat or 0, names_of(match)
    is_shared = match.seat_names is not None
    chosen = [player.portrait if player else PORTRAITS[0] for player in match.players]
    if match.opponent:
        chosen[COMPUTER_SEAT] = match.opponent.portrait
    elif is_shared and chosen[1] not in PORTRAITS:
        chosen[1] = PORTRAITS[0]
    keeper = COMPUTER_SEAT if match.opponent else 0 if is_shared else near
    portraits = told_apart(chosen, keeper)
    looks = [(authored(p.title), p.card_back, p.felt) if p else ("", "", "") for p in match.players]
    if match.opponent:  # a player's own hand is face up, so this is where they see their backs
        looks[COMPUTER_SEAT] = ("", looks[HUMAN_SEAT][1], "")
    elif is_shared:
        looks = [("", *looks[0][1:])] * 2

    def seated(at: int) -> SeatedPlayer:
        player, is_you = match.players[at], at == seat and not is_shared
        link = player.profile_url if player and not (is_you or is_shared) else ""
        name = _("You") if is_you else names[at]
        return SeatedPlayer(name, portrait_url(portraits[at]), *looks[at], link)

    return [seated(near), seated(1 - near)]
