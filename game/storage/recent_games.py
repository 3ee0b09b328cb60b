"""Saves replaying a match for each move. The database alone says which moves have been made."""

from collections import OrderedDict
from threading import Lock

from game.engine.game import Game
from game.engine.moves import parse_move

KEPT = 1000
_games: OrderedDict[str, tuple[str, Game]] = OrderedDict()
_lock = Lock()


def recall(code: str, moves: str) -> Game | None:
    """Another process may have made some of the moves, and only those are replayed."""
    if (kept := _games.get(code)) is None or not f"{moves} ".startswith(f"{kept[0]} "):
        return None
    known, game = kept
    for move in moves[len(known) :].split():
        game = game.after(parse_move(move))
    return game


def remember(code: str, moves: str, game: Game) -> None:
    with _lock:
        _games[code] = (moves, game)
        _games.move_to_end(code)
        if len(_games) > KEPT:
            _games.popitem(last=False)


def forget(code: str) -> None:
    with _lock:
        _games.pop(code, None)
