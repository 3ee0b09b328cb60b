"""The shipped puzzles, and the two methods that confirm an answer."""

import json
from collections import Counter

import numpy as np
import pytest
from django.core.management import call_command

from game.bots.classic import classic_move
from game.bots.evaluator.search import judge, judge_all
from game.bots.players import bot_named
from game.bots.puzzles import exact, mining, playouts
from game.bots.puzzles.answers import clear_answers
from game.bots.puzzles.found import SHIPPED, read_position, shipped_puzzles
from game.bots.puzzles.themes import Theme, theme_of
from game.bots.simulation import movers_view
from game.engine.cards import CARDS
from game.engine.moves import END, STAND
from game.engine.record import parse_record
from game.engine.replay import replay
from game.puzzles import library, rating_check
from game.puzzles.guide import ADVICE, Case
from game.puzzles.models import Puzzle
from game.puzzles.questions import good_moves
from game.puzzles.themes import THEMES
from game.tools.advise import answer


@pytest.fixture(scope="module")
def shipped():
    return [(each, movers_view(read_position(each.position))) for each in shipped_puzzles()]


def test_three_thousand_different_ones_in_under_a_megabyte(shipped):
    assert len({mining.what_is_seen(view) for _, view in shipped}) == len(shipped) >= 3000
    assert len({puzzle.code for puzzle, _ in shipped}) == len(shipped)
    assert SHIPPED.stat().st_size < 1_000_000
    assert {puzzle.proof for puzzle, _ in shipped} == {"exact", "play-outs"}


def test_they_are_balanced_and_most_defeat_classic(shipped):
    kinds = Counter(mining.kind_of(puzzle.answers) for puzzle, _ in shipped)
    assert max(kinds.values()) <= 0.45 * len(shipped)
    solved = sum(str(classic_move(view)) in puzzle.answers.split() for puzzle, view in shipped)
    assert solved <= len(shipped) / 2
    themes = Counter(puzzle.theme for puzzle, _ in shipped)
    assert set(themes) == set(Theme) == set(THEMES)
    assert min(themes.values()) >= 50
    played = {move.partition("=")[0] for puzzle, _ in shipped for move in puzzle.answers.split()}
    assert played == {"end", "stand", *CARDS}


def test_each_answer_is_five_points_clear_for_todays_evaluator(shipped):
    for (puzzle, view), judgement in zip(shipped, judge_all([v for _, v in shipped]), strict=True):
        answers = puzzle.answers.split()
        others = [p for move, p in judgement.chances.items() if str(move) not in answers]
        assert str(judgement.best.move) in answers, puzzle
        assert judgement.best.chance - max(others) >= 0.05, puzzle
        assert theme_of(view, judgement) == puzzle.theme


def test_moves_that_come_to_the_same_thing_are_all_answers():
    view = movers_view(Case("", (9, 8), (10, 8), "+2 +3", 0, True, (2, 2)).game)
    assert set(map(str, clear_answers(view, judge(view)))) == {"+2", "+3"}
    close = movers_view(Case("", (9, 6), (5,)).game)
    assert clear_answers(close, judge(close)) == ()


LEVEL_ON_18 = movers_view(Case("", (10, 8), (9, 9), they_stood=True, sets=(2, 2)).game)


def test_the_exact_solution_agrees_with_a_count_by_hand():
    chances = exact.chances(LEVEL_ON_18)
    assert chances[STAND] == pytest.approx(0.5)
    assert chances[END] == pytest.approx(8 / 36)
    assert exact.proves(LEVEL_ON_18, [STAND])
    assert not exact.proves(LEVEL_ON_18, [END])


def test_play_outs_agree_with_it_and_refuse_a_wrong_answer():
    plans, dice = judge(LEVEL_ON_18).best_plans, np.random.default_rng(1)
    won = playouts.wins(LEVEL_ON_18, [plans[STAND], plans[END]], 3000, dice).mean(1)
    assert won == pytest.approx([0.5, 8 / 36], abs=0.03)
    assert playouts.confirms(LEVEL_ON_18, plans, [STAND], dice)
    assert not playouts.confirms(LEVEL_ON_18, dict(reversed(plans.items())), [END], dice)


def test_generate_adds_new_ones_and_export_prints_records(transactional_db, monkeypatch, capsys):
    monkeypatch.setattr("game.management.commands.puzzles.call_command", lambda *a, **k: None)
    monkeypatch.setattr("game.tools.puzzle_mine.on_all_cores", lambda f, jobs, _: map(f, jobs))
    monkeypatch.setattr("game.tools.puzzle_mine.MATCHES_A_BATCH", 10)
    for _ in range(2):
        call_command("puzzles", "generate", "--count", "2", "--seed", "same")
    Puzzle.objects.filter(pk=Puzzle.objects.first().pk).update(is_retired=True)
    capsys.readouterr()
    call_command("puzzles", "export")
    records = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(records) == 3
    for record in records:
        assert (record["format"], record["theme"] in THEMES, record["rating"] > 0) == (1, 1, 1)
        assert replay(parse_record(record)).state.awaits_move
        assert answer(bot_named("master"), record)["move"] in record["answers"]


def test_loading_again_keeps_a_rating_and_a_retirement(puzzles):
    Puzzle.objects.update(rating=5, is_retired=True)
    library.load_shipped()
    assert Puzzle.objects.filter(rating=5, is_retired=True).count() == 60
    assert Puzzle.objects.count() == len(shipped_puzzles())


def test_ratings_find_the_true_order_of_simulated_players():
    early, late = rating_check.simulate(players=100, stages=(5, 100))
    assert early.players < rating_check.TARGET < late.players


@pytest.mark.parametrize("advice", ADVICE, ids=lambda advice: advice.example.best)
def test_each_claim_of_the_guide_is_the_evaluators_own(advice):
    cases = [advice.example, *advice.cases]
    judgements = judge_all([movers_view(case.game) for case in cases])
    assert [c for c, j in zip(cases, judgements, strict=True) if str(j.best.move) != c.best] == []
    is_bust = sum(advice.example.board) > 20
    assert (
        good_moves(movers_view(advice.example.game)) == [advice.example.best] + ["stand"] * is_bust
    )


def test_on_15_and_16_with_no_cards_the_two_are_within_six_points():
    for total in (15, 16):
        for theirs in range(2, 16):
            board = (theirs,) if theirs <= 10 else (10, theirs - 10)
            chances = judge(movers_view(Case("", (9, total - 9), board).game)).chances
            assert abs(chances[END] - chances[STAND]) < 0.06
