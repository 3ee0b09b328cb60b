from collections import Counter

import pytest

from game.bots.decks import DECKS
from game.engine.deal import Deal
from game.engine.errors import MalformedError
from game.engine.game import Game
from game.engine.position import Position
from game.engine.rules import Rules
from tests.support.positions import deal, game, parse_board

PAIR = (DECKS["starter"], DECKS["ii-hard"])


def starters(rule):
    deals = (Deal(str(seed), PAIR, Rules(starter=rule)) for seed in range(200))
    return {tuple(each.starter(index) for index in range(3)) for each in deals}


def test_each_starter_rule():
    assert starters("fixed") == {(0, 0, 0), (1, 1, 1)}
    assert starters("alternate") == {(0, 1, 0), (1, 0, 1)}
    assert len(starters("random")) == 8


def test_every_set_has_a_whole_fresh_main_deck():
    dealt = Deal("seed", PAIR)
    assert sorted(dealt.main_deck(0)) == sorted([*range(1, 11)] * 4)
    assert dealt.main_deck(0) != dealt.main_deck(1)


def test_each_side_card_is_as_likely_as_another():
    held = Counter(card for seed in range(3000) for card in Deal(str(seed), PAIR).hands[0])
    assert all(1100 < held[card] < 1300 for card in PAIR[0])


def test_a_position_takes_its_cards_out_of_the_deck_and_the_script_comes_first():
    deck = deal("7 7", "7 3", draws="7 2").main_deck(0)
    assert deck[:2] == (7, 2)
    assert (len(deck), deck.count(7), deck.count(3)) == (36, 1, 3)


def test_a_match_starts_from_a_position():
    state = game("4 D", "10 9!", hand="+3", draws="9", sets=(2, 1), moves="+3 stand").state
    assert (state.totals, state.sets_won, state.winner) == ((20, 19), (3, 1), 0)


def test_a_position_lists_all_that_is_wrong_with_it():
    boards = (parse_board("7 7 7 +1 +1"), parse_board("7 7 1 1 1 1 2 2 -6"))
    problems = Position((3, 0), boards, (True, True)).problems((4, 3))
    text = " ".join(problem.message for problem in problems)
    for fault in ("three wins", "bust", "straight after", "four hand", "full", "5 7s", "both"):
        assert fault in text


def test_an_impossible_position_is_not_started():
    with pytest.raises(MalformedError, match="already bust"):
        Game.start(deal("10 10 5"))
