"""The one door for matches: `start` stores each, and every move goes through `commit`."""

import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.rate_limits import count_against
from game.bots.players import bot_named
from game.engine.autodraw import should_auto_draw
from game.engine.autostand import should_auto_stand
from game.engine.deal import Deal
from game.engine.errors import IllegalMoveError, Refusal
from game.engine.game import Game
from game.engine.moves import END, STAND, Move
from game.engine.record import Json, write_deal, write_record
from game.engine.view import View, view_for
from game.errors import StaleMoveError
from game.models import COMPUTER_SEAT, Computer, Ending, Match
from game.modes import mode_of
from game.storage import recent_games
from game.storage.rows import store
from game.talk.conversation import memory_at_the_deal

logger = logging.getLogger(__name__)


def new_seed() -> str:
    return secrets.token_hex(32)


class Terms(NamedTuple):
    """What a match is to be. `moves` have been made already, and `clock` is seconds for a turn."""

    mode: str
    seats: tuple[Player, Player | Computer]
    deal: Deal
    title_facts: Mapping[str, object] = {}
    stake: int = 0
    clock: int = 0
    allows_auto_stand: bool = True
    closed_until: datetime | None = None
    moves: Sequence[Move] = ()
    # Left out, it is allowed wherever auto-stand is.
    allows_auto_draw: bool | None = None
    # What a computer's first word is about, if the mode knows better than a greeting.
    occasion: str = ""
    # For two people on one device, whose player is then given both seats.
    seat_names: tuple[str, str] | None = None


def start(
    terms: Terms,
    *,
    unless: Callable[[Match], Match | None] | None = None,
    on_stored: Callable[[Match], object] | None = None,
) -> Match:
    """Deal a match, play it up to a person's first decision, and store it.

    The computer thinks first, with no lock held. Then, in one transaction and with the people's
    rows locked, `unless` may refuse, or name a match to return instead, as on a second press. After
    that `on_stored` saves the mode's own rows, before the match can be settled.
    """
    match = _dealt(terms)
    with transaction.atomic():
        if unless:
            for player in sorted(filter(None, match.players), key=lambda each: each.pk):
                player.lock()
            if other := unless(match):
                return other
        match.save()
        if on_stored:
            on_stored(match)
        mode_of(match).begin(match)
        if match.ending:
            mode_of(match).settle(match)
    return match


def _dealt(terms: Terms) -> Match:
    first, second = terms.seats
    match = Match(
        mode=terms.mode,
        player0=first,
        deal=write_deal(terms.deal),
        title_facts=dict(terms.title_facts),
        stake=terms.stake,
        clock=terms.clock,
        allows_auto_stand=terms.allows_auto_stand,
        allows_auto_draw=terms.allows_auto_draw,
        closed_until=terms.closed_until,
        seat_names=terms.seat_names and list(terms.seat_names),
    )
    if isinstance(second, Computer):
        count_against("new tables", first.pk)
        match.computer, match.player1 = second._asdict(), None
        if mode_of(match).has_table_talk:
            match.talk = memory_at_the_deal(first, second, terms.occasion)._asdict()
    else:
        match.player1 = second
    match.game = with_replies(match, Game.start(terms.deal, terms.moves))
    vars(match).update(progress_columns(match.game))
    match.deadline = mode_of(match).first_deadline(match)
    with translation.override(settings.LANGUAGE_CODE):
        match.title = str(mode_of(match).title(match))
    return match


def under_way(player: Player | None, mode: str) -> list[Match]:
    if player is None:
        return []
    return list(Match.objects.unfinished(player).filter(mode=mode).with_players().order_by("id"))


def any_under_way(match: Match) -> Match | None:
    """An `unless` for modes in which a player has one match at a time: either player's."""
    return next((old for player in match.players for old in under_way(player, match.mode)), None)


def same_under_way(match: Match) -> Match | None:
    """An `unless` for scripted matches: this same one, if the player has left it unfinished."""
    left = under_way(match.player0, match.mode)
    return next((other for other in left if is_dealt_alike(other, match)), None)


def is_dealt_alike(one: Match, other: Match) -> bool:
    """The same opponent, decks, rules and script, whatever the seeds."""
    deals = [match.game.deal._replace(seed="") for match in (one, other)]
    players = [
        match.opponent and (match.opponent.name, match.opponent.bot) for match in (one, other)
    ]
    return deals[0] == deals[1] and players[0] == players[1]


def play(match: Match, seat: int, version: int, move: Move) -> None:
    """Make a person's move and all that follows from it without them."""
    if version != match.version or match.ending:
        raise StaleMoveError
    if match.game.state.turn != seat:
        raise IllegalMoveError(Refusal.NO_TURN, _("It is not your turn."))
    mode_of(match).check_move(match, move)
    game = with_replies(match, match.game.after(move))
    advance(match, game, **mode_of(match).after_move(match, game))


def advance(match: Match, game: Game, **changes: Any) -> None:
    commit(match, game, **progress_columns(game), **changes)


def forfeit(match: Match, seat: int, ending: Ending) -> None:
    commit(match, match.game, ending=ending, winner=1 - seat, ended_at=timezone.now())


def resign(match: Match, seat: int) -> None:
    """Does nothing to a match that has ended. On one device, it is the seat to move that quits."""
    while not match.ending:
        try:
            forfeit(match, match.game.state.turn if match.seat_names else seat, Ending.RESIGNED)
        except StaleMoveError:
            reload(match)


def commit(match: Match, game: Game, **changes: Any) -> None:
    """Store a change if nobody else has got there first, and settle the match if that ends it."""
    changes["version"], mode = match.version + 1, mode_of(match)
    before = match.game if mode.follows_moves else None
    with transaction.atomic() if changes.get("ending") or before else nullcontext():
        if not store(match, changes, version=match.version, ending=""):
            raise StaleMoveError
        match.game = game
        if before:
            mode.moved(match, before)
        if match.ending:
            mode.settle(match)
    if not match.ending:
        recent_games.remember(match.code, match.moves, game)
    else:
        recent_games.forget(match.code)
        facts = (match.code, match.mode, str(match.ending), match.winner, match.stake)
        logger.info("match=%s mode=%r ending=%r winner=%s stake=%s", *facts)


def set_deadline(match: Match, deadline: datetime) -> bool:
    """The version stays, so a move on its way still counts. One made since has the last word."""
    return store(match, {"deadline": deadline}, version=match.version, ending="")


def put_off_deadlines(running: QuerySet[Match], by: timedelta, latest: datetime) -> None:
    running.filter(ending="").update(deadline=Least(F("deadline") + by, Value(latest)))


def reload(match: Match) -> None:
    match.refresh_from_db()
    vars(match).pop("game", None)


def with_replies(match: Match, game: Game) -> Game:
    """The game after the computer's moves and the automatic ones. No lock is held here."""
    computer = match.opponent
    while game.state.awaits_move:
        view = view_for(game.state, game.state.turn)
        if computer and view.seat == COMPUTER_SEAT:
            game = game.after(bot_named(computer.bot)(view))
        elif move := _automatic_move(match, game, view):
            game = game.after(move)
        else:
            break
    return game


def _automatic_move(match: Match, game: Game, view: View) -> Move | None:
    if (player := match.players[view.seat]) is None:
        return None
    is_secret = match.computer is None
    may_stand = match.allows_auto_stand and player.auto_stand
    if may_stand and should_auto_stand(view, hand_is_secret=is_secret):
        return STAND
    may_draw = match.may_auto_draw and mode_of(match).wants_auto_draw(player, game)
    return END if may_draw and should_auto_draw(view, hand_is_secret=is_secret) else None


def progress_columns(game: Game) -> dict[str, Any]:
    fields: dict[str, Any] = {"moves": " ".join(map(str, game.moves))}
    if game.state.winner is not None:
        fields.update(ending=Ending.PLAYED, winner=game.state.winner, ended_at=timezone.now())
    return fields


def record_of(match: Match) -> Json:
    """The record holds the seed and both hands, so only a finished match has one to give."""
    assert match.winner is not None
    record = write_record(match.game) | {"names": list(match.names)}
    if match.ending != Ending.PLAYED:
        record["resigned"] = 1 - match.winner
    return record
