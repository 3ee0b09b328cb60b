"""Computer players by name."""

from collections.abc import Callable

from game.bots.classic import classic_move
from game.engine.errors import MalformedError, quoted
from game.engine.moves import Move
from game.engine.view import View

Bot = Callable[[View], Move]


def bot_named(name: str) -> Bot:
    if name.lower() != "classic":
        raise MalformedError(f"There is no computer player called {quoted(name)}.")
    return classic_move
