import pytest

from game.bots.classic import classic_move
from tests.support.positions import view


@pytest.mark.parametrize(
    ("seen", "move"),
    [
        (view("10 5", "10 4!", hand="+5"), "stand"),
        (view("10 5", hand="+5"), "+5"),
        (view("10 7", hand="±3 +3"), "+3"),
        (view("10 9", hand="1±2 ±1T ±1"), "±1T=+1"),
        (view("10 3", hand="+6"), "+6"),
        (view("10 3", hand="+6 -2"), "end"),
        (view("10 4", hand="+4"), "+4"),
        (view("10 4", "10 9", hand="+4"), "end"),
        (view("10 6 6", "5", hand="-5"), "-5"),
        (view("10 6 6", "10 9!", hand="-5"), "end"),
        (view("10 6 6", "10 9!", hand="-5", sets=(0, 2)), "-5"),
        (view("10 8", "10 9!"), "end"),
        (view("10 8", "10 8!"), "stand"),
        (view("10 6"), "stand"),
        (view("10 7", hand="-2"), "end"),
    ],
)
def test_classic_follows_its_rules(seen, move):
    assert str(classic_move(seen)) == move
