"""The one door for moves: every change to a stored match goes through `commit`."""

import logging
import secrets
from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.rate_limits import count_against
from game import recent_games
from game.bots.players import bot_named
from game.engine.autostand import should_auto_stand
from game.engine.deal import Deal
from game.engine.errors import IllegalMoveError, Refusal
from game.engine.game import Game
from game.engine.moves import STAND, Move
from game.engine.record import Json, write_deal, write_record
from game.engine.view import view_for
from game.models import COMPUTER_SEAT, HUMAN_SEAT, Computer, Ending, Match
from game.modes import mode_of
from game.rows import store

logger = logging.getLogger(__name__)


class StaleMoveError(Exception):
    """The match is no longer at the version that the request was made for."""


def new_seed() -> str:
    return secrets.token_hex(32)


def prepare(
    player: Player, computer: Computer, deal: Deal, moves: Iterable[Move] = (), **fields: Any
) -> Match:
    """An unsaved match, played up to the person's first decision.

    The computer may think here, so call this before opening a transaction, and `begin` inside it.
    """
    count_against("new tables", player.pk)
    match = Match(player0=player, computer=computer._asdict(), deal=write_deal(deal), **fields)
    match.game = with_replies(match, Game.start(deal, moves))
    vars(match).update(_progress(match.game))
    return match


@transaction.atomic
def save_as_only(match: Match, *, replace: bool) -> Match:
    """For modes in which a player has one match at a time: the one under way, unless replaced."""
    assert match.player0
    match.player0.lock()
    for under_way in Match.objects.unfinished(match.player0).filter(mode=match.mode):
        if not replace:
            return under_way
        resign(under_way, HUMAN_SEAT)
    match.save()
    return match


@transaction.atomic
def save_unless_under_way(match: Match) -> Match:
    """For scripted matches: if the player has left this same one unfinished, they get that."""
    assert match.player0
    match.player0.lock()
    for under_way in Match.objects.unfinished(match.player0).filter(mode=match.mode):
        if is_dealt_alike(under_way, match):
            return under_way
    match.save()
    return match


def is_dealt_alike(one: Match, other: Match) -> bool:
    """The same opponent, decks, rules and script, whatever the seeds."""
    deals = [match.game.deal._replace(seed="") for match in (one, other)]
    return deals[0] == deals[1] and one.computer == other.computer


def begin(match: Match) -> None:
    """Settle a match that ended before the person could move. Call it after saving."""
    if match.ending:
        mode_of(match).settle(match)


def play(match: Match, seat: int, version: int, move: Move) -> None:
    """Make a person's move and all that follows from it without them."""
    if version != match.version or match.ending:
        raise StaleMoveError
    if match.game.state.turn != seat:
        raise IllegalMoveError(Refusal.NO_TURN, "It is not your turn.")
    mode_of(match).check_move(match, move)
    game = with_replies(match, match.game.after(move))
    advance(match, game, **mode_of(match).after_move(match, game))


def advance(match: Match, game: Game, **changes: Any) -> None:
    commit(match, game, **_progress(game), **changes)


def forfeit(match: Match, seat: int, ending: Ending) -> None:
    commit(match, match.game, ending=ending, winner=1 - seat, ended_at=timezone.now())


def resign(match: Match, seat: int) -> None:
    """Does nothing to a match that has already ended."""
    while not match.ending:
        try:
            forfeit(match, seat, Ending.RESIGNED)
        except StaleMoveError:
            reload(match)


def commit(match: Match, game: Game, **changes: Any) -> None:
    """Store a change if nobody else has got there first, and settle the match if that ends it."""
    changes["version"] = match.version + 1
    with transaction.atomic() if changes.get("ending") else nullcontext():
        if not store(match, changes, version=match.version, ending=""):
            raise StaleMoveError
        match.game = game
        if match.ending:
            mode_of(match).settle(match)
    if not match.ending:
        recent_games.remember(match.code, match.moves, game)
    else:
        facts = (match.code, match.mode, str(match.ending), match.winner, match.stake)
        logger.info("match=%s mode=%r ending=%r winner=%s stake=%s", *facts)


def reload(match: Match) -> None:
    match.refresh_from_db()
    vars(match).pop("game", None)


def with_replies(match: Match, game: Game) -> Game:
    """The game after the computer's moves and automatic stands. No lock is held here."""
    computer = match.opponent
    while game.state.awaits_move:
        view = view_for(game.state, game.state.turn)
        player = match.players[view.seat]
        if computer and view.seat == COMPUTER_SEAT:
            game = game.after(bot_named(computer.bot)(view))
        elif (
            match.allows_auto_stand
            and player
            and player.auto_stand
            and should_auto_stand(view, hand_is_secret=computer is None)
        ):
            game = game.after(STAND)
        else:
            break
    return game


def _progress(game: Game) -> dict[str, Any]:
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
