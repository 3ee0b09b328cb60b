"""Saves replaying a match for each move. The database alone says which moves have been made."""

from collections import OrderedDict
from threading import Lock

from game.engine.game import Game

KEPT = 600
_games: OrderedDict[str, tuple[str, Game]] = OrderedDict()
_lock = Lock()


def recall(code: str, moves: str) -> Game | None:
    kept = _games.get(code)
    return kept[1] if kept and kept[0] == moves else None


def remember(code: str, moves: str, game: Game) -> None:
    with _lock:
        _games[code] = (moves, game)
        _games.move_to_end(code)
        if len(_games) > KEPT:
            _games.popitem(last=False)
