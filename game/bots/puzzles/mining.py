"""Plays matches, keeps the decisions that might be puzzles, and confirms them."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.bots.classic import classic_move
from game.bots.decks import DECKS
from game.bots.evaluator.batch import GENERAL_MIX
from game.bots.evaluator.search import judge, judge_all
from game.bots.players import Bot
from game.bots.puzzles import exact, playouts
from game.bots.puzzles.answers import (
    clear_answers,
    first_rating,
    on_the_table,
    share_who_solve,
)
from game.bots.puzzles.found import Found, read_position, write_position
from game.bots.puzzles.themes import theme_of
from game.bots.simulation import movers_view, play_all
from game.engine.cards import SIDE_DECK_SIZE, Cards, in_order
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import parse_move
from game.engine.state import Phase
from game.engine.view import View

PLAYERS = (Bot(None), Bot(70), Bot(90), Bot(100))
# Lower than this, with a short board, there is next to never anything to decide.
LEAST_TOTAL = 11


class Candidate(NamedTuple):
    puzzle: Found
    # "end", "stand" or "card". Over 20, going bust is "end".
    kind: str
    defeats_classic: bool


def kind_of(answers: str) -> str:
    first = answers.split()[0]
    return first if first in ("end", "stand") else "card"


def what_is_seen(view: View) -> object:
    """Two puzzles with the same of this would look alike."""
    sides = (view.seat, view.other)
    facts = [(view.boards[s], view.stood[s], view.sets_won[s], view.hand_sizes[s]) for s in sides]
    return (*facts, in_order(view.hand))


def candidates(seeds: list[str]) -> list[Candidate]:
    """From a match for each seed, and at most one from each of its sets."""
    games = play_all([_match(seed) for seed in seeds])
    turns = [turn for game in games for turn in _turns(game)]
    views = [movers_view(turn) for turn in turns]
    found: dict[object, Candidate] = {}
    for turn, view, judgement in zip(turns, views, judge_all(views), strict=True):
        if not (answers := clear_answers(view, judgement)):
            continue
        if (solved := share_who_solve(view, judgement, answers)) == 1:
            continue
        seen = on_the_table(view)
        if seen != view and set(clear_answers(seen, judge(seen))) != set(answers):
            continue
        written, rating = " ".join(map(str, answers)), first_rating(judgement, answers, solved)
        puzzle = Found(write_position(turn), written, theme_of(view, judgement).value, rating)
        candidate = Candidate(puzzle, kind_of(written), classic_move(view) not in answers)
        place = (turn.deal.seed, len(view.results))
        if place not in found or puzzle.rating > found[place].puzzle.rating:
            found[place] = candidate
    return list(found.values())


def _match(seed: str) -> tuple[Deal, tuple[Bot, Bot]]:
    dice = random.Random(seed)

    def deck() -> Cards:
        if dice.random() < 0.3:
            return dice.choice(list(DECKS.values()))
        return in_order(dice.sample(GENERAL_MIX, SIDE_DECK_SIZE))

    return Deal(seed, (deck(), deck())), (dice.choice(PLAYERS), dice.choice(PLAYERS))


def _turns(game: Game) -> Iterator[Game]:
    for index, (_event, state, _result) in enumerate(game.steps, 1):
        is_high = state.totals[state.turn] >= LEAST_TOTAL or len(state.boards[state.turn]) > 4
        if state.phase is Phase.DRAWN and is_high:
            yield game._replace(steps=game.steps[:index])


def confirmed(puzzles: list[Found]) -> list[Found]:
    """Each with its `proof`, which stays empty if the second method does not bear it out."""
    return [puzzle._replace(proof=_proof(puzzle)) for puzzle in puzzles]


def _proof(puzzle: Found) -> str:
    view = on_the_table(movers_view(read_position(puzzle.position)))
    answers = list(map(parse_move, puzzle.answers.split()))
    if exact.is_feasible(view) and exact.proves(view, answers):
        return "exact"
    dice = np.random.default_rng(int(puzzle.code, 16))
    return "play-outs" if playouts.confirms(view, judge(view).best_plans, answers, dice) else ""
