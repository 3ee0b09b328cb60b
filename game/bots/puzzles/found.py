"""A puzzle as it is shipped and stored: the match that leads to it, and its answer."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.engine.cards import parse_cards, write_cards
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import parse_move

SHIPPED = Path(__file__).with_name("shipped.tsv")


class Found(NamedTuple):
    """`proof` is "exact" or "play-outs", or empty while it is only a candidate."""

    position: str
    answers: str
    theme: str
    rating: int
    proof: str = ""

    @property
    def code(self) -> str:
        """The same on every site, so that a shipped puzzle's link is too."""
        return hashlib.sha256(self.position.encode()).hexdigest()[:10]


def write_position(game: Game) -> str:
    """Only for a plain match, with the usual rules."""
    moves = " ".join(map(str, game.moves))
    return "|".join((game.deal.seed, *map(write_cards, game.deal.decks), moves))


def read_position(text: str) -> Game:
    seed, first, second, moves = text.split("|")
    deal = Deal(seed, (parse_cards(first), parse_cards(second)))
    return Game.start(deal, map(parse_move, moves.split()))


def write_puzzles(puzzles: Iterable[Found], file: Path) -> None:
    lines = ("\t".join(map(str, puzzle)) + "\n" for puzzle in puzzles)
    file.write_text("".join(lines), "utf-8", newline="\n")


def shipped_puzzles() -> list[Found]:
    rows = (line.split("\t") for line in SHIPPED.read_text("utf-8").splitlines())
    return [Found(at, answers, theme, int(rating), by) for at, answers, theme, rating, by in rows]
