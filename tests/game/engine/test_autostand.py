import pytest

from game.engine.autostand import should_auto_stand
from game.engine.view import view_for
from tests.support.positions import game, view

STANDS = {
    "on 20": view("10 10", "5", hand="-3 +2 D"),
    "on 20 with a long board and only plus cards": view("1 2 3 4 5 2 3", "5", hand="+1 +2"),
    "on a tie at 20 that nothing can break": view("10 10", "10 10!", hand="-3 +2"),
    "ahead of a player who has stood": view("10 8", "10 7!", hand="+2"),
    "over 20 with no way back": view("10 9 8", hand="-3 +2 2&4"),
    "over 20 with an empty hand": view("10 9 8"),
}
LEAVES_IT = {
    "on 19": view("10 9", "5"),
    "level with a player who has stood": view("10 8", "10 8!"),
    "behind a player who has stood": view("10 7", "10 8!"),
    "over 20 with a card that saves": view("10 9 4", hand="-3"),
    "over 20 with a flip that saves": view("10 4 6 7", hand="2&4"),
    "on 20 when a card would fill the ninth slot": view("1 2 3 4 1 2 3 4", "5", hand="-1"),
    "on 20 when a flip makes nine slots certain": view("4 4 2 2 4 2 2", "5", hand="2&4"),
    "on a tie that a tiebreaker could win": view("10 10", "10 10!", hand="±1T"),
    "on 20 that loses to their tiebreaker": view("10 10", "10 9 ±1T=+1!", hand="±1T"),
    "on 20 when four cards make the match certain": view(
        "10 10", "5", hand="-6 -6 -5 -5", sets=(2, 2)
    ),
    "on 20 when a flip lowers their 20": view("10 10", "10 6 4!", hand="2&4", flip="table"),
}


@pytest.mark.parametrize("case", STANDS)
def test_it_stands(case):
    assert should_auto_stand(STANDS[case])


@pytest.mark.parametrize("case", LEAVES_IT)
def test_it_leaves_the_choice(case):
    assert not should_auto_stand(LEAVES_IT[case])


def test_a_wrong_card_is_the_players_own_mistake():
    mistaken = game("10 9", hand="-3 +2", draws="4", moves="+2")
    assert should_auto_stand(view_for(mistaken.state, 0))


@pytest.mark.parametrize("board", ["10 9 4", "10 10", "1 2 3 4 1 2 3 4", "10 8"])
def test_against_a_person_it_does_not_depend_on_the_hand(board):
    views = [view(board, "10 7", hand=hand) for hand in ("+1 +2", "-6 2&4", "±1T D")]
    assert len({should_auto_stand(each, hand_is_secret=True) for each in views}) == 1


def test_against_a_person_it_still_acts_on_what_both_see():
    for seen in (view("10 10", "5", hand="-3 +1 D ±2"), view("10 9 4"), view("10 9 10", hand="+1")):
        assert should_auto_stand(seen, hand_is_secret=True)
