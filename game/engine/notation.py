"""Boards and coming draws, each written on one line: `10 ±2=-2 4` and `9 10 / 3 3`."""

from game.engine.cards import (
    split_words,
)
from game.engine.position import Layout, parse_layout, parse_main_card

Draws = tuple[tuple[int, ...], ...]


def parse_board(text: str) -> Layout:
    return parse_layout(split_words(text))


def write_board(layout: Layout) -> str:
    return " ".join(map(str, layout))


def parse_draws(text: str) -> Draws:
    sets = text.rstrip("/ \n").split("/") if text.strip("/ \n") else []
    return tuple(tuple(map(parse_main_card, split_words(cards))) for cards in sets)


def write_draws(draws: Draws) -> str:
    return " / ".join(map(write_board, draws)).strip()
