"""Plays many matches between computer players side by side, so that they think in batches."""

from collections.abc import Sequence

from game.bots.players import Bot
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.state import Pair
from game.engine.view import View, view_for


def movers_view(game: Game, *, decks_known: bool = False) -> View:
    seat = game.state.turn
    return view_for(game.state, seat, game.deal.decks[1 - seat] if decks_known else None)


def play_all(matches: Sequence[tuple[Deal, Pair[Bot]]], *, decks_known: bool = False) -> list[Game]:
    games = [Game.start(deal) for deal, _ in matches]
    return finish_all(games, [bots for _, bots in matches], decks_known=decks_known)


def finish_all(
    started: Sequence[Game], bots: Sequence[Pair[Bot]], *, decks_known: bool = False
) -> list[Game]:
    games = list(started)
    unfinished = list(range(len(games)))
    while unfinished := [index for index in unfinished if games[index].state.awaits_move]:
        to_move: dict[Bot, list[int]] = {}
        for index in unfinished:
            to_move.setdefault(bots[index][games[index].state.turn], []).append(index)
        for bot, indexes in to_move.items():
            views = [movers_view(games[index], decks_known=decks_known) for index in indexes]
            for index, move in zip(indexes, bot.moves(views), strict=True):
                games[index] = games[index].after(move)
    return games
