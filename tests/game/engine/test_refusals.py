import pytest

from game.engine.errors import IllegalMoveError, Refusal
from tests.support.positions import game


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ("+1 ±3=+3", Refusal.SECOND_CARD),
        ("-1", Refusal.NOT_IN_HAND),
        ("±3", Refusal.VALUE_MISSING),
        ("±3=+2", Refusal.WRONG_VALUE),
        ("stand stand", Refusal.NO_TURN),
    ],
)
def test_an_illegal_move_has_a_named_refusal(moves, refusal):
    with pytest.raises(IllegalMoveError) as raised:
        game("10", "10 8!", hand="+1 ±3", draws="2", sets=(2, 2), moves=moves)
    assert raised.value.refusal is refusal
