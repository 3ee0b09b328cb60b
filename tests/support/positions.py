"""Positions from a line of text."""

from game.engine.cards import parse_cards
from game.engine.deal import Deal, Script
from game.engine.game import Game
from game.engine.moves import parse_move
from game.engine.notation import parse_board, parse_draws
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.view import view_for


def deal(mine="", theirs="", *, hand="", their_hand="", draws="", sets=(0, 0), seed="0", **rules):
    """Seat 0 draws first. A board that ends in `!` has stood."""
    position = Position(
        sets,
        (parse_board(mine.rstrip("!")), parse_board(theirs.rstrip("!"))),
        (mine.endswith("!"), theirs.endswith("!")),
    )
    hands = (parse_cards(hand), parse_cards(their_hand))
    mover = int(mine.endswith("!"))
    script = Script(hands, (len(hands[0]), len(hands[1])), mover, parse_draws(draws))
    return Deal(seed, ((), ()), Rules(**rules), position, script)


def game(*boards, moves="", **options):
    return Game.start(deal(*boards, **options), map(parse_move, moves.split()))


def view(mine, theirs="", **options):
    """Seat 0's view, where the last card of `mine` has just been drawn."""
    *board, drawn = mine.split()
    return view_for(game(" ".join(board), theirs, draws=drawn, **options).state, 0)
